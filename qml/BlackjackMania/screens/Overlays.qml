pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../panels"
import "../terminal"

// Shows the page that bridge/navigation.py has chosen.
Loader {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Navigation navigation: backend.navigation

    sourceComponent: {
        switch (navigation.page) {
        case Page.Settings:
            return settings;
        case Page.Info:
            return info;
        case Page.About:
            return about;
        case Page.History:
            return history;
        case Page.Statistics:
            return statistics;
        case Page.Learn:
            return learn;
        case Page.Explanation:
            return explanation;
        case Page.Glossary:
            return glossary;
        case Page.StakePad:
            return stakePad;
        case Page.Lobby:
            return lobby;
        case Page.Players:
            return players;
        case Page.Naming:
            return naming;
        case Page.SetAside:
            return setAside;
        case Page.Transfer:
            return transfer;
        case Page.TopUp:
            return topUp;
        case Page.Reminder:
            return reminder;
        case Page.Recovery:
            return recovery;
        case Page.Leave:
            return leave;
        case Page.Attract:
            return attract;
        case Page.IdleWarning:
            return idleWarning;
        case Page.OutOfService:
            return outOfService;
        case Page.PinPad:
            return pinPad;
        case Page.OperatorMenu:
            return operatorMenu;
        case Page.DeviceTest:
            return deviceTest;
        case Page.DayMeters:
            return dayMeters;
        case Page.Confirm:
            return confirm;
        case Page.Summary:
            return summary;
        case Page.Closed:
            return closed;
        }
        return null;
    }

    Component {
        id: settings

        SettingsPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: info

        InfoPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: about

        AboutPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: history

        HistoryPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: statistics

        StatisticsPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: learn

        LearnPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: explanation

        ExplanationPanel {
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: glossary

        GlossaryPanel {
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: stakePad

        StakePad {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: lobby

        LobbyPanel {
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: players

        PlayersPanel {
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: naming

        NamePanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: setAside

        SetAsidePanel {
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: transfer

        TransferPanel {
            pages: root.pages
        }
    }

    Component {
        id: topUp

        TopUpPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: reminder

        ReminderPanel {
            backend: root.backend
        }
    }

    Component {
        id: recovery

        RecoveryPanel {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: leave

        LeavePanel {
            backend: root.backend
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: attract

        Attract {
            backend: root.backend
        }
    }

    Component {
        id: idleWarning

        IdleWarning {
            backend: root.backend
        }
    }

    Component {
        id: outOfService

        OutOfService {
            venue: root.backend.venue
        }
    }

    Component {
        id: closed

        Closed {}
    }

    Component {
        id: summary

        VisitSummary {
            backend: root.backend
            statistics: root.pages.statistics
        }
    }

    Component {
        id: confirm

        ConfirmPanel {
            operator: root.backend.operator
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: dayMeters

        DayMetersPanel {
            meters: root.pages.days
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: pinPad

        PinPad {
            backend: root.backend
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: operatorMenu

        OperatorMenu {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }

    Component {
        id: deviceTest

        DeviceTest {
            backend: root.backend
            pages: root.pages
            onClosed: root.navigation.close()
        }
    }
}
