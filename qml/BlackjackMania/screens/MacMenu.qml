import QtQuick
import Qt.labs.platform
import BlackjackMania.Bridge

// macOS moves these into the application's menu by their roles, beside its own Hide and Quit.
MenuBar {
    id: root

    required property Navigation navigation

    Menu {
        title: qsTr("Blackjack Mania")

        MenuItem {
            text: qsTr("About")
            role: MenuItem.AboutRole
            onTriggered: root.navigation.open(Page.About)
        }

        MenuItem {
            text: qsTr("Settings")
            role: MenuItem.PreferencesRole
            onTriggered: root.navigation.open(Page.Settings)
        }
    }
}
