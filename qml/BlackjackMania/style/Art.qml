pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Addresses of the pictures that the art provider draws.
QtObject {
    // A card's picture is 290 by 390 around a card of 250 by 350: the rest is its shadow.
    readonly property real cardShape: 250 / 350
    readonly property real cardPictureWidth: 290 / 350
    readonly property real cardPictureHeight: 390 / 350
    // A chip's or button's picture, as a multiple of the disc itself.
    readonly property real chipPicture: 1.28
    readonly property real discPicture: 1.2

    function address(parts: var): string {
        return "image://art/" + parts.map(encodeURIComponent).join("/");
    }

    function drawing(name: string, ink: color, turn: real): string {
        return address(["drawing", name, ink.toString(), turn]);
    }

    // As in the drawings' file names.
    function suitLetter(suit: int): string {
        return {
            [Suit.Spades]: "s",
            [Suit.Hearts]: "h",
            [Suit.Diamonds]: "d",
            [Suit.Clubs]: "c"
        }[suit] ?? "";
    }

    function card(rank: string, suit: int, ink: color, large: bool, sideways: bool): string {
        const parts = ["card", rank + suitLetter(suit), ink.toString(), large ? "large" : "classic"];
        return address(sideways ? [...parts, "sideways"] : parts);
    }

    // What gui/art/felt.py paints from.
    function feltPlan(cloth: list<color>, railY: real, railRise: real, railThickness: real): var {
        return {
            lightY: railY * 0.55,
            railY,
            railRise,
            railThickness,
            felt: Array.from(cloth, colour => String(colour)),
            leather: String(Theme.leather),
            apron: [Theme.apron, Theme.apronEdge].map(String),
            brass: [Theme.darkBrass, Theme.brass, Theme.gold].map(String)
        };
    }

    function chip(cents: int, label: string): string {
        return address(["chip", cents, label]);
    }
}
