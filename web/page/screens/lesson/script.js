// The guided first deal: its cards, and what is said at each move. It starts after seven tricks, to be short.

import { t } from "../../text/language.js";

export const START = {
  trump: "H",
  turn_up: "AH",
  hands: [
    ["10S", "8D", "8H", "KC", "7H"],
    ["KS", "JD", "10D", "AC", "AS"],
  ],
  talon: ["QC", "9D", "QH", "9S", "10H", "JC", "QD"],
  played: ["QS", "JS", "8S", "7S", "AD", "KD", "7D", "10C", "9C", "8C", "7C", "KH", "JH", "9H"],
  points: [18, 18],
  leader: 1,
};

/**
 * The computer's moves come `before` and `after` the learner's `move`. A step with no move is only read.
 * @typedef {{text: string, before?: string, move?: string, after?: string, outcome?: string}} Step
 * @returns {Step[]}
 */
export function steps() {
  return [
    {
      text: t(
        "This is the end of a deal. Your cards are at the bottom. Each player lays one: that is a trick. The stronger card takes both, and their points.",
      ),
    },
    {
      text: t(
        "The face-up card on the left is the turn-up. It is a heart, so hearts are trumps: they beat every other suit.",
      ),
    },
    {
      before: "KS",
      text: t(
        "The computer plays first: it leads the king of spades. In this game the ten beats the king. Tap your ten.",
      ),
      move: "10S",
      outcome: t("The trick is yours: 10 points for the ten, and 4 for the king. Now you each draw a card."),
    },
    {
      text: t("The winner of a trick leads the next. Lead a card that is worth nothing: the eight of diamonds."),
      move: "8D",
      after: "JD",
      outcome: t("The jack is higher, but earns only 2 points. The order is ace, ten, king, queen, jack, 9, 8, 7."),
    },
    {
      before: "10D",
      text: t(
        "A ten! You have no diamond, but even a small trump beats it. That is trumping: play the eight of hearts.",
      ),
      move: "8H",
      outcome: t("Ten points for you. While there are cards to draw, you may always play whichever card you like."),
    },
    {
      text: t(
        "“Au sept!” warns of the last draw. The seven of trumps can be swapped for the turn-up: exchange it for the ace.",
      ),
      move: "exchange",
    },
    {
      text: t("A king and queen of one suit are a mariage, worth 20. Tap the king of clubs, then “Mariage”."),
      move: "KC+mariage",
      after: "AC",
      outcome: t("The ace takes the trick, but your 20 points stand. In trumps a mariage is worth 40."),
    },
    {
      before: "AS",
      text: t("Nothing is left to draw. From now on you must follow suit: a spade is led, so play your spade."),
      move: "9S",
      outcome: t("The ace is the highest card, and worth 11 points."),
    },
    {
      before: "QD",
      text: t("You have no diamond, so you must trump. Your smallest trump is enough."),
      move: "7H",
      outcome: t("The lead is yours again."),
    },
    {
      text: t("Lead the ace of trumps: nothing can beat it."),
      move: "AH",
      after: "QH",
      outcome: t("That was the computer’s last trump."),
    },
    {
      text: t("Keep your surest card for the end. Play the queen."),
      move: "QC",
      after: "JC",
      outcome: t("The queen beats the jack."),
    },
    {
      text: t("The last trick is worth 10 more: the dix de der."),
      move: "10H",
      after: "9D",
      outcome: t("It is yours. Now for the count."),
    },
  ];
}
