# A test aid: asks for an update as the game would, for the one that is meant to fail later.
use strict;
use IO::Socket::UNIX;

sub ask {
    my ($service, $request) = @_;
    my $lines = IO::Socket::UNIX->new(Peer => "/run/terminal/$service") or die "$service: $!";
    print $lines "$request\n";
    my $answer;
    do { $answer = <$lines> } while $answer =~ /^progress/;
    return ($lines, $answer);
}

my ($stick) = ask('stick', 'read');
print((ask('update', $_))[1]) for @ARGV;
