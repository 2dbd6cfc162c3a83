import QtQuick
import BlackjackMania.Bridge

// Shows the page that bridge/navigation.py has chosen. Each is compiled when it is first opened.
Loader {
    id: root

    required property Backend backend
    readonly property string wanted: backend.navigation.source

    function load(): void {
        if (wanted)
            setSource("../" + wanted, {
                backend,
                pages: backend.lazyPages
            });
        else
            source = "";
    }

    onWantedChanged: load()
    Component.onCompleted: if (!item)
        load()

    Connections {
        function onClosed(): void {
            root.backend.navigation.close();
        }

        target: root.item
        // A page that cannot be closed has no such signal.
        ignoreUnknownSignals: true
    }
}
