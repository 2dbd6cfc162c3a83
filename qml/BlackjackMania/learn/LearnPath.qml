pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// The one next step, and the whole course under it.
Column {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Overview overview: pages.overview
    readonly property Standing standing: overview.standing
    readonly property int counting: standing.nextCountChapter
    // Until a player takes it up, counting is one stop at the end of the path.
    readonly property bool counts: standing.countPath.length > 0
    readonly property list<string> words: LearnWords.nextStep(standing)

    function takeNextStep(): void {
        switch (standing.nextStep) {
        case NextStep.Lesson:
            return pages.lesson.start();
        case NextStep.Differences:
            return overview.learnDifferences();
        case NextStep.Chapter:
            return pages.course.open(standing.nextChapter);
        case NextStep.Review:
            return overview.review();
        case NextStep.Counting:
            return pages.hilo.open(counting);
        case NextStep.DailyTest:
            return overview.takeTest();
        case NextStep.Play:
            return backend.navigation.close();
        }
    }

    width: parent.width
    spacing: Theme.gap * 1.4

    Tile {
        objectName: "next-step"
        available: root.standing.ready
        icon: root.words[0]
        text: root.words[1]
        detail: root.words[2]
        onTriggered: root.takeNextStep()
    }

    Section {
        title: qsTr("The course")

        Paragraph {
            objectName: "course-worth"
            visible: root.standing.ready
            text: LearnWords.worth(root.standing)
            size: Theme.type(14, 12)
            color: Theme.quietText
        }

        Grid {
            id: stops

            readonly property int across: width > 560 * Theme.textScale ? 2 : 1

            width: parent.width
            flow: Grid.TopToBottom
            rows: Math.ceil((root.standing.path.length + 2 - root.counts) / across)

            PathStop {
                objectName: "lesson"
                width: stops.width / stops.across
                number: 1
                done: root.standing.lessonDone
                next: root.standing.nextStep === NextStep.Lesson
                text: qsTr("First lesson")
                onTriggered: root.pages.lesson.start()
            }

            Repeater {
                model: root.standing.path

                PathStop {
                    required property PathStep modelData
                    required property int index

                    objectName: `chapter-${index + 1}`
                    width: stops.width / stops.across
                    number: index + 2
                    done: modelData.done
                    mastered: modelData.mastered
                    next: root.standing.nextStep !== NextStep.Lesson && root.standing.nextChapter === modelData.chapter
                    text: IdeaWords.chapter(modelData.chapter)
                    onTriggered: root.pages.course.open(modelData.chapter)
                }
            }

            PathStop {
                objectName: root.counts ? "" : "count-chapter-1"
                width: stops.width / stops.across
                visible: root.standing.ready && !root.counts
                number: root.standing.path.length + 2
                done: false
                next: false
                text: CountSlideWords.part
                onTriggered: root.pages.hilo.open(CountChapter.HighCards)
            }
        }
    }

    Section {
        visible: root.counts
        title: CountSlideWords.part

        Grid {
            width: parent.width
            flow: Grid.TopToBottom
            rows: Math.max(1, Math.ceil(root.standing.countPath.length / stops.across))

            Repeater {
                model: root.standing.countPath

                PathStop {
                    required property CountStep modelData
                    required property int index

                    objectName: `count-chapter-${index + 1}`
                    width: stops.width / stops.across
                    number: root.standing.path.length + index + 2
                    done: modelData.done
                    mastered: modelData.mastered
                    next: root.standing.nextChapter < 0 && root.counting === modelData.chapter
                    text: CountSlideWords.chapter(modelData.chapter)
                    onTriggered: root.pages.hilo.open(modelData.chapter)
                }
            }
        }
    }
}
