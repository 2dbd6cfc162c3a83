pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

Section {
    id: root

    required property Preferences preferences

    component SoundChannel: Row {
        id: channel

        required property string name
        property alias text: toggle.text
        property alias on: toggle.checked
        property alias volume: slider.setting

        signal switched
        signal turned(int volume)

        width: root.width
        spacing: Theme.gap

        Switch {
            id: toggle

            objectName: "setting-" + channel.name
            width: Math.round(channel.width * 0.58)
            onToggled: channel.switched()
        }

        Slider {
            id: slider

            objectName: "volume-" + channel.name
            width: channel.width - toggle.width - channel.spacing
            opacity: toggle.checked ? 1 : 0.45
            text: qsTr("Volume: %1").arg(toggle.text)
            onChosen: value => channel.turned(value)
        }
    }

    title: qsTr("Sound")
    spacing: 2

    SoundChannel {
        name: "sound"
        text: qsTr("Sound effects")
        on: root.preferences.sound
        volume: root.preferences.soundVolume
        onSwitched: root.preferences.sound = on
        onTurned: volume => root.preferences.soundVolume = volume
    }

    SoundChannel {
        name: "voice"
        text: qsTr("Voice")
        on: root.preferences.voice
        volume: root.preferences.voiceVolume
        onSwitched: root.preferences.voice = on
        onTurned: volume => root.preferences.voiceVolume = volume
    }

    SoundChannel {
        name: "music"
        text: qsTr("Music")
        on: root.preferences.music
        volume: root.preferences.musicVolume
        onSwitched: root.preferences.music = on
        onTurned: volume => root.preferences.musicVolume = volume
    }
}
