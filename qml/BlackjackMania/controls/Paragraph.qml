import QtQuick

Label {
    width: parent.width
    wrapMode: Text.Wrap
    lineHeight: 1.12
    font.features: ({})
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: text
}
