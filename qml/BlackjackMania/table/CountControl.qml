import "../controls"

// What the table knows of counting/CountPlate.qml, which it loads only where the shoe lasts.
Pressable {
    // The key O was pressed.
    signal askedByKey
}
