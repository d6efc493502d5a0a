# Not a puzzle but a style, with most of what a course might set.
page: a4
font: serif
lang: de
accent: "#8c1515"
notation: "({M},{C},{boat:1/0})"
load-notation: "({M},{C})"
