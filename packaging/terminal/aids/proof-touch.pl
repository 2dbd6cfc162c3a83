# A test aid: a multitouch screen, made through uinput because QEMU's tablet counts as a mouse.
# Each line sent to /run/proof-touch is a touch: x and y from 0 to 9999, and its seconds.
use strict;

my ($SYN, $KEY, $ABS, $BTN_TOUCH, $DIRECT) = (0, 1, 3, 0x14a, 1);
my ($X, $Y, $SLOT, $MT_X, $MT_Y, $TRACKING_ID) = (0, 1, 0x2f, 0x35, 0x36, 0x39);
my ($CREATE, $SET_EVENT, $SET_KEY, $SET_ABS, $SET_PROPERTY) =
    (0x5501, 0x40045564, 0x40045565, 0x40045567, 0x4004556e);

open(my $device, '+<', '/dev/uinput') or die "uinput: $!";
ioctl($device, $SET_EVENT, $_) for ($KEY, $ABS);
ioctl($device, $SET_KEY, $BTN_TOUCH);
ioctl($device, $SET_PROPERTY, $DIRECT);
my @most = (0) x 64;
for my $axis ($X, $Y, $SLOT, $MT_X, $MT_Y, $TRACKING_ID) {
    ioctl($device, $SET_ABS, $axis);
    $most[$axis] = $axis == $SLOT ? 4 : 9999;
}
syswrite($device, pack('a80 S4 L l64 l192', 'Proof touchscreen', 3, 1, 1, 1, 0, @most));
ioctl($device, $CREATE, 0) or die "uinput: $!";

sub report {
    syswrite($device, join('', map { pack('q2 S2 l', 0, 0, @$_) } @_, [$SYN, 0, 0]));
}

open(my $touches, '+<', '/run/proof-touch') or die "the pipe: $!";
while (my ($x, $y, $seconds) = split(' ', <$touches>)) {
    report([$ABS, $TRACKING_ID, $.], [$ABS, $MT_X, $x], [$ABS, $MT_Y, $y],
        [$KEY, $BTN_TOUCH, 1], [$ABS, $X, $x], [$ABS, $Y, $y]);
    select(undef, undef, undef, $seconds);
    report([$ABS, $TRACKING_ID, -1], [$KEY, $BTN_TOUCH, 0]);
}
