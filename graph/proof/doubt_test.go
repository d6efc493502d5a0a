package proof_test

import (
	"fmt"
	"strings"
	"testing"

	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
)

const pair = classic + " n=2"

// framed prints a solution for two of each, a state at a time. The frame is given
// the step, the counts on the left, those on the right, and the boat's side.
func framed(frame string) (text string) {
	for i, s := range [][2]int{{2, 2}, {2, 0}, {2, 1}, {0, 1}, {0, 2}, {0, 0}} {
		text += fmt.Sprintf(frame, i, s[0], s[1], 2-s[0], 2-s[1], []string{"left", "right"}[i%2])
	}
	return text
}

const (
	ferried    = "Take the goat over. Return. Take the wolf over. Bring the goat back. Take the cabbage over. "
	twoCouples = "Wives 1 and 2 cross. Wife 2 rows back to her husband. Husbands 1 and 2 cross. Wife 1 returns. Wives 1 and 2 cross."
)

// These are all solutions, and as short as can be.
var solutions = []struct {
	puzzle    string
	crossings int
	texts     []string
}{
	{pair, 5, []string{
		framed("Cannibals: %[3]d\nMissionaries: %[2]d\nBoat: %[6]s\n\n"),
		framed("{'m_left': %[2]d, 'm_right': %[4]d, 'c_left': %[3]d, 'c_right': %[5]d, 'boat': '%[6]s'}, "),

		framed("Move %d    Left: %dM %dC | Right: %dM %dC | boat: %s\n"),
		framed("Node %d: depth=%[1]d value=[%d, %d, %[6]s]\n"),
		framed("There are %[2]d missionaries and %[3]d cannibals on the left, and the boat is on the %[6]s.\n"),
		"[INFO] 09:00:01 apply CC\n[INFO] 09:00:02 apply C\n[INFO] 09:00:03 apply MM\n[INFO] 09:00:04 apply C\n[INFO] 09:00:05 apply CC",
		">! CC\n>! C\n>! MM\n>! C\n>! CC",
		"Trial run\n\n- Move 2 cannibals over\n- Move 1 cannibal back\n- Move 2 missionaries over\n- Move 1 cannibal back\n- Move 2 cannibals over",
		"(row-two-cannibals) (row-one-cannibal) (row-two-missionaries) (row-one-cannibal) (row-two-cannibals)",
		"[01] CC ==>\n[02] C <==\n[03] MM ==>\n[04] C <==\n[05] CC ==>\n\nThe search does its own backtracking here.",
		"['M', 'M', 'C', 'C'] ~~ []\n['M', 'M'] ~~ ['C', 'C']\n['M', 'M', 'C'] ~~ ['C']\n['C'] ~~ ['M', 'M', 'C']\n['C', 'C'] ~~ ['M', 'M']\n[] ~~ ['M', 'M', 'C', 'C']",
		framed("ML=%[2]d CL=%[3]d MR=%[4]d CR=%[5]d boat=%[6]s\n"), framed("((%[2]d %[3]d) (%[4]d %[5]d) %[6]s)\n"), framed("left(%[2]d,%[3]d) right(%[4]d,%[5]d) boat(%[6]s)\n"),
		"221, 200, 211, 010, 021, 000", "1,forward,0,2\n2,back,0,1\n3,forward,2,0\n4,back,0,1\n5,forward,0,2",
		"(1) CC cross. (2) C returns. (3) MM cross. (4) C returns. (5) CC cross.",
		"Start (2,2,1), goal (0,0,0)\n(2,2,1) (2,0,0) (2,1,1) (0,1,0) (0,2,1) (0,0,0)",
		"1. CC cross → Left: 2M\n2. C returns → Left: 2M 1C\n3. MM cross → Left: 1C\n4. C returns → Left: 2C\n5. CC cross → Left: nobody",
		"(MOVE CC)\n(MOVE C)\n(MOVE MM)\n(MOVE C)\n(MOVE CC)\n11", "CC\nC\nMM\nC\nCC\n11", "02\n01\n20\n01\n02",
		framed("s(%[2]d,%[3]d,%[6]s)\n") + "\nPath = [s(2, 2, left), s(2, 0, right), s(2, 1, left), s(..., ..., ...)|...] .", "C:\\lab>java River 2\nCC, C, MM, C, CC",
		framed("State {leftM = %[2]d, leftC = %[3]d, rightM = %[4]d, rightC = %[5]d, boat = %[6]sBank}\n"),
		framed("Left Bank: %[2]d missionaries, %[3]d cannibals\nRight Bank: %[4]d missionaries, %[5]d cannibals\n\n"),
		framed("g=%d  M=%d C=%d boat=%[6]s\n"), framed("<Node (%[2]d, %[3]d, %[6]s)>\n"),
		"Trip\tStarting bank\tTravel\tEnding bank\n1\tMM\tCC →\t\n2\tMM\t← C\tC\n3\tC\tMM →\tC\n4\tC\t← C\tMM\n5\t\tCC →\tMM",

		"A missionary takes a cannibal over and rows back. Two missionaries cross. A cannibal returns. Two cannibals cross.",
		">! 1) CC cross 2) C returns\n>! 3) MM cross 4) C returns 5) CC cross",
		framed("(%[2]d,%[3]d,%[6]s)\n") + "\n" + framed("(%[2]d,%[3]d,%[6]s)\n"), "M C B\n2 2 1\n2 0 0\n2 1 1\n0 1 0\n0 2 1\n0 0 0",
		"(2, 2, 1) (2, 0, -1) (2, 1, 1) (0, 1, -1) (0, 2, 1) (0, 0, -1)", "CL ML B\n" + framed("%[3]d %[2]d %[6]s\n"),
		"(0,-2) (0,+1) (-2,0) (0,+1) (0,-2)", "-2C, +1C, -2M, +1C, -2C", "0 +2\n0 -1\n+2 0\n0 -1\n0 +2",
		"0  MMCC           |*  |\n1  MM             |  *| CC\n2  MMC            |*  | C\n3  C              |  *| MMC\n4  CC             |*  | MM\n5                 |  *| MMCC",
		"mmcc |\nmm | cc\nmmc | c\nc | mmc\ncc | mm\n| mmcc",
		"To begin with, two cannibals are crossing. One returns. Two missionaries cross. A cannibal returns. Two cannibals make the last crossing.",
		"Here is mine. 1. CC 2. C 3. MM 4. C 5. CC\n\nSent from my phone",
		"Solution A\nCC, C, MM, C, CC\n\nSolution B\nMC, M, MM, C, CC",
		"Problem 2(c). A state lists the missionaries and cannibals on the left:\n<2,2,L>, <2,0,R>, <2,1,L>, <0,1,R>, <0,2,L>, <0,0,R>",
		"1、CC\n2、C\n3、MM\n4、C\n5、CC", "L->R CC | R->L C\nL->R MM | R->L C\nL->R CC",
		"1- CC\n2- C\n3- MM\n4- C\n5- CC", "- [x] CC\n- [x] C\n- [x] MM\n- [ ] C\n- [ ] CC",
		"1. START\n2. CC cross\n3. C returns\n4. MM cross\n5. C returns\n6. CC cross\n7. STOP", "CC L2R\nC R2L\nMM L2R\nC R2L\nCC L2R",
		"$(2,2,1) \\to (2,0,0) \\to (2,1,1) \\to (0,1,0) \\to (0,2,1) \\to (0,0,0)$", "M0C2\nM0C1\nM2C0\nM0C1\nM0C2", "cross(c,c), back(c), cross(m,m), back(c), cross(c,c)",
		"Two cannibals leave the west bank. One returns. Two missionaries leave. A cannibal returns. Two cannibals leave.",
		"(cross2 c1 c2 left right)\n(cross1 c1 right left)\n(cross2 m1 m2 left right)\n(cross1 c2 right left)\n(cross2 c1 c2 left right)",
		"1. CC right\n2. C left (otherwise he is stuck)\n3. MM right\n4. C left\n5. CC right",
		"0  -    (2,2)   (0,0)\n1  CC   (2,0)   (0,2)\n2  C    (2,1)   (0,1)\n3  MM   (0,1)   (2,1)\n4  C    (0,2)   (2,0)\n5  CC   (0,0)   (2,2)",
		"CC => C => MM => C => CC", "0 missionaries and 2 cannibals cross\nOne returns\nMM cross\nC returns\nCC cross",
		"CC cross.  Left: 2M 0C  Right: 0M 2C\nC returns.  Left: 2M 1C  Right: 0M 1C\nMM cross.  Left: 0M 1C  Right: 2M 1C\nC returns\nCC cross",
		"MMCCB|\nMM|CCB\nMMCB|C\nC|MMCB\nCCB|MM\n|MMCCB", "over: CC   back: C\nover: MM   back: C\nover: CC",
		"| 0 | - | (2,2,1) |\n| 1 | (0,2) | (2,0,0) |\n| 2 | (0,1) | (2,1,1) |\n| 3 | (2,0) | (0,1,0) |\n| 4 | (0,1) | (0,2,1) |\n| 5 | (0,2) | (0,0,0) |",
		"[('C','C'), ('C',None), ('M','M'), ('C',''), ('C','C')]", "C1+C2\nC2\nM1+M2\nC1\nC1+C2",
		"1st CC cross. 2nd C returns. 3rd MM cross. 4th C returns. 5th CC cross.", "CC   right   2M 0C\nC    left    2M 1C\nMM   right   0M 1C\nC    left    0M 2C\nCC   right   0M 0C",
	}},
	{goat, 7, []string{
		strings.Replace(ferried, "Bring", "If they stayed there the wolf would eat, so bring", 1) + "Go back, get the goat and take it over.",
		ferried + "Return. Take the goat over.\n\nA second equivalent solution swaps the middle trips. The wolf crosses last.",
		"The goat is taken over. Return. The wolf is rowed over by the farmer. The goat is brought back. The cabbage is carried over. Return. Take the goat over.",
		ferried + "Return. Take the goat over.", ferried + "Go back and fetch the goat.",
		ferried + "Return. The farmer left with the goat.", "M = man, G = goat, W = wolf, C = cabbage\nMG, M, MW, MG, MC, M, MG",
		"Take the goat over\nReturn\nTake the wolf or the cabbage over\nBring the goat back\nTake the cabbage or the wolf over\nReturn\nTake the goat over",
		`{"moves": ["goat", "", "wolf", "goat", "cabbage", "", "goat"]}`, "FG-F-FW-FG-FC-F-FG", "(GOAT NIL WOLF GOAT CABBAGE NIL GOAT)",
		"<ol><li>" + strings.ReplaceAll(ferried, ". ", "</li><li>") + "Return</li><li>Take the goat over</li></ol>",
		strings.ReplaceAll(ferried, ". ", " -> ") + "Return -> Take the goat over",
		"1. Take the goat over.\n2. Return.\n3. Take the wolf over.\n4. Bring the goat back. This is the clever move.\n5. Take the cabbage over to join the wolf. Wolves hate greens.\n6. Return.\n7. Take the goat over.",
		"(FWGC, ∅), (WC, FG), (FWC, G), (W, FGC), (FWG, C), (G, FWC), (FG, WC), (∅, FWGC)",
		"{F, W, G, C}\n{W, C}\n{F, W, C}\n{C}\n{F, G, C}\n{G}\n{F, G}\n{ }",
		"{L:FWGC R:} >> {L:WC R:FG} >> {L:FWC R:G} >> {L:W R:FGC} >> {L:FWG R:C} >> {L:G R:FWC} >> {L:FG R:WC} >> {L: R:FWGC}",
		"[FARMER_WITH_GOAT, FARMER_ALONE, FARMER_WITH_WOLF, FARMER_WITH_GOAT, FARMER_WITH_CABBAGE, FARMER_ALONE, FARMER_WITH_GOAT]",
		"P = [goat,none,wolf,goat,cabbage,none,goat] ?\n\nyes", "Pg →, ← P, Pw →, ← Pg, Pc →, ← P, Pg →", "Seven trips are enough: FG, F, FW, FG, FC, F, FG",
		"Moves = [farmer_goat, farmer, farmer_cabbage, farmer_goat, farmer_wolf, farmer, farmer_goat].",
		"t=0 farmer_goat\nt=1 farmer\nt=2 farmer_wolf\nt=3 farmer_goat\nt=4 farmer_cabbage\nt=5 farmer\nt=6 farmer_goat",
		"goat over → return alone → wolf over → goat back → cabbage over → return alone → goat over",
		"(load goat left) (sail left right) (unload goat right) (sail right left) (load wolf left) (sail left right) (unload wolf right)\n" +
			"(load goat right) (sail right left) (unload goat left) (load cabbage left) (sail left right) (unload cabbage right)\n" +
			"(sail right left) (load goat left) (sail left right) (unload goat right)",
		"X = [goat,none,wolf,goat,cabbage,none,goat] ;\nX = [goat,none,cabbage,goat,wolf,none,goat] ;\nfalse.",
		"Goat goes across, farmer returns. Wolf goes across, goat comes back. Cabbage goes across, farmer returns. Goat goes across.",
		"goat first, go back, cabbage over, bring goat back, wolf over, go back, goat again",
		"A -> B: FG\nB -> A: F\nA -> B: FW\nB -> A: FG\nA -> B: FC\nB -> A: F\nA -> B: FG", "FG (right), F (left), FW (right), FG (left), FC (right), F (left), FG (right)",
		"cargo=goat, farmer on right\ncargo=none, farmer on left\ncargo=wolf, farmer on right\ncargo=goat, farmer on left\ncargo=cabbage, farmer on right\ncargo=none, farmer on left\ncargo=goat, farmer on right",
		strings.ReplaceAll(ferried+"Return. Take the goat over.", "Return", "🚣 Return alone"),
		"Take Goat -> Return Alone -> Take Wolf -> Return with Goat -> Take Cabbage -> Return Alone -> Take Goat",
		"1. FG\nLeft behind: wolf, cabbage\n2. F\n3. FW\nLeft behind: cabbage\n4. FG\n5. FC\n6. F\n7. FG",
		"F W G C |~|\n  W   C |~| F   G\nF W   C |~|     G\n      C |~| F W G\nF   G C |~|   W\n    G   |~| F W   C\nF   G   |~|   W   C\n        |~| F W G C",
		strings.ReplaceAll(ferried+"Return. Take the goat over.", "Return", "He takes himself back"),
		strings.Replace(ferried, "cabbage over", "cabbage over, leaving it with the wolf", 1) + "Return. Take the goat over.",
		"I would take the goat over. I would return and take the wolf. I would bring the goat back with me. I would take the cabbage and return. Take the goat over.",
		"['FWGC','WC','FWC','C','FGC','G','FG','']",
		"go(goat,1) go(none,2) go(wolf,3) go(goat,4) go(cabbage,5) go(none,6) go(goat,7)",
		"carry(goat,0)\ncarry(none,1)\ncarry(wolf,2)\ncarry(goat,3)\ncarry(cabbage,4)\ncarry(none,5)\ncarry(goat,6)",
	}},
	{couples + " couples=2", 5, []string{twoCouples, "Wives W1 and W2 cross. Wife W2 returns. Husbands H1 and H2 cross. Wife W1 returns. Wives W1 and W2 cross."}},
	{"bridge", 5, []string{
		"forward: 1 2    elapsed: 2\nback: 1    elapsed: 3\nforward: 5 10    elapsed: 13\nback: 2    elapsed: 15\nforward: 1 2    elapsed: 17",
		"1. 1 and 2\n2. 1\n3. 5 and 10\n4. 2\n5. Final trip: 1 and 2",
		"1 and 2 cross\n1 returns\n5 and 10 cross\n2 returns\n1 and 2 cross\nLeft side: {}, Right side: {1, 2, 5, 10}",
		"A=1min B=2min C=5min D=10min\nAB> A< CD> B< AB>",
		"1 and 2 cross in 2\n1 returns in 1\n5 and 10 cross in 10\n2 returns in 2\n1 and 2 cross in 2",
		"A (1 min) and B (2 min) cross\nA returns\nC (5 min) and D (10 min) cross\nB returns\nA and B cross",
		"P = [forward([1,2]),\nback([1]),\nforward([5,10]),\nback([2]),\nforward([1,2])],\nT = 17.", "1 2\n1\n5 10\n2\n1 2\n= 17",
		"Moves = [right([1, 2]), left([1]), right([5, 10]), left([2]), right([1, 2])]",
		"Send 1 & 2 = 2\nReturn 1 = 1\nSend 5 & 10 = 10\nReturn 2 = 2\nSend 1 & 2 = 2\n- 1 -",
		"It is known to be the best:[1]\n\nA and B cross\nA returns\nC and D cross\nB returns\nA and B cross\n\nA second, equivalent solution exchanges the returns.",
		"(17, [(1, 2, '->'), (1, '<-'), (5, 10, '->'), (2, '<-'), (1, 2, '->')])",
		`{"who": [1, 2], "minutes": 2} {"who": [1], "minutes": 1} {"who": [5, 10], "minutes": 10} {"who": [2], "minutes": 2} {"who": [1, 2], "minutes": 2}`,
		"Moves = [cross(1, 2), back(1), cross(5, 10), back(2), cross(1, 2)],\nTime = 17 .",
		"1, 2 | forward | 2 | 2\n1 | back | 1 | 3\n5, 10 | forward | 10 | 13\n2 | back | 2 | 15\n1, 2 | forward | 2 | 17",
		"Persons with speed 1 and 2 cross\nPerson with speed 1 returns\nPersons with speed 5 and 10 cross\nPerson with speed 2 returns\nPersons with speed 1 and 2 cross",
		"(cross-two p1 p2) (cross-one p1) (cross-two p5 p10) (cross-one p2) (cross-two p1 p2)",
		"1 and 2 cross (+2)\n1 returns (+1)\n5 and 10 cross (+10)\n2 returns (+2)\n1 and 2 cross (+2)",
		"Person(1 min) and Person(2 min) cross\nPerson(1 min) returns\nPerson(5 min) and Person(10 min) cross\nPerson(2 min) returns\nPerson(1 min) and Person(2 min) cross",
	}},
}

func TestSolutionsAsPublished(t *testing.T) {
	for _, test := range solutions {
		p := testpuzzle.Load(t, test.puzzle)
		for _, text := range test.texts {
			if plan, err := readPlan(p, text); !proof.Replay(p, plan).Complete || len(plan) != test.crossings {
				t.Errorf("%q: got %q, %v", text, brief(p, plan), err)
			}
		}
	}
}

// A title may read as a load, and must never be marked as the first crossing.
func TestATitleIsNoStep(t *testing.T) {
	p := testpuzzle.Load(t, goat)
	for _, title := range []string{"Wolf and Goat\n", "Getting the Goat Across\n", "Ferrying a wolf\n\n", "Cabbage!\n\n", "The Farmer Crosses the River\n\n"} {
		for body, crossings := range map[string]int{
			"FG\nF\nFW\nFG\nFC\nF\nFG": 7, "FG\nF\nFW": 3, ferried + "Return. Take the goat over.": 7, ferried: 5,
		} {
			plan, err := readPlan(p, title+body)
			isRead := len(plan) == crossings && proof.Replay(p, plan).Fault == nil
			if !isRead && (crossings == 7 || !strings.Contains(fmt.Sprint(err), "plan:1:1")) {
				t.Errorf("%q: got %q, %v", title+body, brief(p, plan), err)
			}
		}
	}
}

// A crossing past the goal counts if it is written like the rest, and a signature never does.
func TestAfterTheGoal(t *testing.T) {
	p := testpuzzle.Load(t, pair)
	for _, between := range []string{"\n", "\n\n", ","} {
		for _, extra := range []string{"C", "MMM"} {
			text := strings.Join([]string{"CC", "C", "MM", "C", "CC", extra}, between)
			if plan, err := readPlan(p, text); len(plan) != 6 {
				t.Errorf("%q: got %q, %v", text, brief(p, plan), err)
			}
		}
	}
	for _, signature := range []string{"M. Clark", "\nC. Moore, 2024", "\nMC", "Mary C"} {
		plan, err := readPlan(p, "CC\nC\nMM\nC\nCC\n"+signature)
		if len(plan) != 5 && !strings.Contains(fmt.Sprint(err), "may be another plan") {
			t.Errorf("%q: got %q, %v", signature, brief(p, plan), err)
		}
	}
}

// Each text is a solution with one line changed or added, and says something that a
// careless reading would miss. It must be read as the plan given, or else not at all.
func TestNoWrongMark(t *testing.T) {
	const walk, swim = "1 and 2 cross\n1 returns\n5 and 10 cross\n2 returns\n1 and 2 cross\n", "Two cannibals cross\nOne cannibal returns\nTwo missionaries cross\nOne cannibal returns\n"
	ferry := strings.ReplaceAll(ferried, ". ", "\n") + "Return\n"
	with := func(text, old, changed string) string { return strings.Replace(text, old, changed, 1) }
	for _, test := range []struct{ puzzle, text, want string }{
		{goat, with(ferry, "wolf over", "wolf over (the cabbage is small enough to fit)") + "Take the goat over", "aboard"},
		{goat, "# " + ferried + "Return. Take the goat over.\n\nI would ship the lettuce first.", "no plan"},
		{goat, "FWGC|\nWC|FG\nFWC|W\nW|FGC\nFWG|C\nG|FWC\nFG|WC\n|FWGC", "plan:3:1"},
		{island, "1. CC -> right  MMMMCC  CC *  -\n2. C -> left  MMMMCCC *  C  -\n3. CC -> island  MMMMC  CCC *  -", "plan:3:1: in \"CCC *\", it disagrees"},
		{"bridge", "1. → W1 W2  W3 W4  W1 W2 *\n2. ← W2  W2  W1\n3. → W3 W4  W2  W1 W3 W4 *\n4. ← W1  W1 W2 *  W3 W4\n5. → W1 W2  -  W1 W2 W3 W4 *", "plan:2:1"},
		{"bridge", "A=10, B=5, C=2, D=1\nCD, D, AB, C, CD", "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{"bridge", "- Anna: 10 minutes\n- Bill: 5 minutes\n- Cleo: 2 minutes\n- Dan: 1 minute\n\nD and C cross\nD returns", "W1W2>right W1>left"},
		{"bridge", "Bits: torch, 10, 5, 2, 1\n00000\n10011\n00010\n11110\n01100\n11111", "another meaning"},
		{classic, "Clergy (C) and man-eaters (M)\n\n1. MM ->\n2. M <-\n3. MM ->\n4. M <-\n5. CC ->", "another meaning"},
		{goat, "FG\nFarmer returns (wolf, cabbage)", "FG>right F>left"},
		{"bridge", walk + "A. Smith", "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{classic, "Cannibals are counted first.\n\n1. (1,1)\n2. (1,0)", "MC>right C>left"},
		{classic, "Moves, last first:\nCC\nC\nMM", "plan:1:1"},
		{classic, "(3,3,1) -> (3,2,0)\n(3,3,1) -> (3,1,0)\n\nSolution: 02, 01, 02, 01, 20, 11, 20, 01, 02, 01, 02", "two ways"},
		{couples, "(sail husband_a wife_a left right)\n(sail husband_a right left)", "H1W1>right H1>left"},
		{"bridge", "Greedy:\n1 10, 1, 1 5, 1, 1 2\n\nBetter:\n1 2, 1, 5 10, 2, 1 2", "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{goat, "[[goat,none,wolf,goat,cabbage,none,goat],[goat,none,cabbage,goat,wolf,none,goat]]", "may be misread"},
		{goat, "1. Take the goat across\n2. Take the wolf across\n3. Bring the goat back", "plan:2:1"},
		{pair, "221 -> 200 -> 211 -> 010 -> 021 -> GOAL", "not written out"},
		{pair, "CC + C + MM + C + CC", "may be misread"},
		{couples + " couples=2", with(twoCouples, "her husband", "her husband on the right bank"), `"her" may change`},
		{classic, "can mis boat\n3 3 L\n3 1 R", "MM>right"},
		{goat, "state(e,e,e,e)\nstate(w,e,w,e)\nstate(e,e,w,e)\nstate(w,e,w,w)\nstate(e,e,w,w)\nstate(w,w,w,w)", "from the goal to the start"},
		{classic, "depth=0 (3,3,1)\ndepth=1 (3,2,0)\ndepth=1 (3,1,0)\ndepth=2 (3,2,1)", "plan:3:1"},
		{couples, "0000000\n1001001\n1000000\n1110001", "may be misread"},
		{"bridge", with(walk, "10 cross", "10 cross with her"), `"her" may change`},
		{"bridge", with(walk, "1 returns", "1 brings him back"), `"him" may change`},
		{"bridge", with(walk, "1 returns", "1 takes the torch back with him"), "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{pair, with(swim, "Two missionaries", "The cannibal stays in the boat and two missionaries") + "Two cannibals cross", "plan:3:1"},
		{goat, with(ferry, "Return", "Go back for the wolf with the goat") + "Take the goat over", "may be misread"},
		{goat, with(ferry, "wolf over", "wolf over (cabbage in his bag)") + "Take the goat over", "plan:3:1"},
		{goat, with(ferry, "Take the cabbage over", "Pick up the cabbage and take them both over") + "Take the goat over", `"them" may change`},
		{classic, "MC or CC\nM or C\nCC\nC\nMM\nMC\nMM\nC\nCC", `"or" may change`},
		{pair, "MM or CC\nM or C\nCC\nC\nMM\nC\nCC", `"or" may change`},
		{"bridge", "The obvious way:\n\n1 and 10 cross\n1 returns\n1 and 5 cross\n1 returns\n1 and 2 cross\n\nIt is better if the slow pair go together.", "goes on to better"},
		{goat, ferry + "\nNow finish the way you started.", "plan:8:1"},
		{"{cast: {cats: {count: 2, start: c, goal: a}, dogs: {count: 2, start: c, goal: a}}, places: [a, b, c], boat: {seats: 2, start: c}}", "CCDD\nCC\nCCDD", "does not say where the boat goes"},
		{pair, "221, 200, 211, 010, 021, GOAL", "not written out"},
		{pair, "(0,2,1)\n(0,1,0)\n(2,1,1)\n(2,0,0)\n(2,2,1)", "from the goal to the start"},
		{pair, "- load: CC\n  to: right\n- load: C\n  to: left\n- load: MM\n  to: right\n- load: C\n  to: left\n- load: CC\n  to: right\n- load: M\n  to: left",
			"CC>right C>left MM>right C>left CC>right M>left"},
		{classic, "cannibal moves right\ncannibal moves right\ncannibal moves left", "may be misread"},
		{goat, "goat, wolf, goat, cabbage, goat", "may be misread"},
		{"bridge", "A is the slowest.\nAB, A, CD, B, AB", "another meaning"},
		{"bridge", with(walk, "1 returns", "1 returns for 5 and 10"), "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{"bridge", with(walk, "5 and 10", "The other two"), `"other" may change`},
		{"bridge", with(walk, "10 cross", "10 cross, and 1 too"), `"too" may change`},
		{"bridge", with(walk, "10 cross", "10 cross without the torch"), `"without" may change`},
		{"bridge", walk + "\nEveryone is across in 15 min.", "the total is 17 minutes"},
		{"bridge", with(walk, "2 returns", "The fastest on that side returns"), "plan:4:1: in \"The fastest on that side returns\", it does not say who"},
		{"bridge", "Fastest\n1 and 2 cross\n1 returns", "not clear"},
		{goat, "The farmer takes the goat over. The wolf left with the cabbage is fine. He returns.", "may be misread"},
		{couples, "H1 W1 cross\nThe man from couple 1 returns", "plan:2:1"},
		{"bridge", "Call them A, B, C, D from slowest to fastest.\nAB, A, CD, B, AB", "another meaning"},
		{"bridge", "CD, D, AB, C, CD\nwhere A is the slowest.", "another meaning"},
		{"bridge", "They need 10, 5, 2 and 1 minutes.\n\n3 and 4 cross\n4 returns", "another meaning"},
		{"bridge", "Times: [10, 5, 2, 1]\n" + walk, "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{couples, "Wives are A, B, C and husbands a, b, c.\nab\na", "another meaning"},
		{couples, "Lowercase letters are the husbands.\nAB\nA", "two ways"},
		{couples, "Husbands are A, B, C and wives a, b, c.\n\n1. ab\n2. a", "another meaning"},
		{couples, "Wives A and B cross. Wife B returns. Wife B & C cross.", "W1W2>right W2>left W2W3>right"},
		{"bridge", "A and B cross\n2\nA returns\n1", "may be misread"},
		{goat, ferried + "Return. Take the goat over. The farmer goes on his way.", "not clear"},
		{goat, ferry + "The last trip is the same as the first.", "plan:7:1"},
		{goat, "1. FG cross\n2. The farmer returns. The goat goes with him.", "plan:2:1"},
		{goat, "Trip 1\nFarmer\nGoat\n\nTrip 2\nFarmer\n\nTrip 3\nFarmer\nWolf", "not clear"},
		{goat, with(ferry, "Take the cabbage over", "Go back with the cabbage"), "may be misread"},
		{classic, "MC cross. M returns, and so does C.", `"so does" may change`},
		{classic, "One missionary crosses. One cannibal goes with him.\nThe missionary returns.", "plan:1:1"},
		{"bridge", "Anna takes 10 minutes, Bill 5, Cleo 2 and Dan 1.\nC+D, D, A+B, C, C+D", "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{"bridge", "time(a,10). time(b,5). time(c,2). time(d,1).\n\n1. AB\n2. A\n3. CD\n4. B\n5. AB", "another meaning"},
		{"bridge", "Bit i is set once person i is over.\n0000\n0011\n0010\n1110\n1100\n1111", "another meaning"},
		{goat, "A farmer has a wolf, a chicken and some grain.\nFC, F, FW, FC, FG, F, FC", "another meaning"},
		{goat, "He has a fox, a chicken and a sack of grain.\n\n1. C ->\n2. nothing <-\n3. F ->", "another meaning"},
		{"bridge", "Two fit at a time, and they need 1, 2, 5 and 10 minutes.\n\n1. AB\n2. A", "W1W2>right W1>left"},
		{goat, "goat\n\nwolf\ngoat\ncabbage\n\ngoat", "not clear"},
		{goat, ferry + "\nNow they can both cross.", "plan:8:1"},
		{"bridge", "1 and 2 cross\n1 returns\n5 and 10 cross\n2 comes back to fetch 1", "not clear"},
		{classic, "Over: CC, CC, MM, MM, CC, CC\nBack: C, C, MC, C, C", "may be misread"},
		{"bridge", "2 of 2\n\n" + walk, "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{"bridge", "2\n1 2\n1\n5 10\n2\n1 2", "may be a heading"},
		{"bridge", "Step\tCrossed so far\n1\t1, 2\n2\t2\n3\t2, 5, 10", "two ways"},
		{pair, "Step\tRower\tPassenger\n1\tCC\t-\n2\tC\tC\n3\tMM\t-\n4\tC\t-\n5\tCC\t-", "disagrees"},
		{pair, swim + "Two cannibals still to cross", "CC>right C>left MM>right C>left"},
		{pair, swim + "2 cannibals left", "may be misread"},
		{pair, with(swim, "Two missionaries", "Two missionaries join him and they") + "Two cannibals cross", `"him" may change`},
		{pair, swim + "Two canibals cross to the right", "did you mean cannibals"},
		{pair, "1. CC cross\n2. C returns\n3. One missionary crosses on a mission\n4. C returns\n5. CC cross", `"mission" is not understood`},
		{pair, swim + "Two cannibals arrive on the right bank", "plan:5:1"},
		{goat, ferry + "The farmer lands the goat on the far bank", "plan:7:1"},
		{goat, ferried + "Return. Take the goat over. The goat swims back.", "swims"},
		{goat, with(ferry, "wolf over", "wolf over. The farmer is now on the left.") + "Take the goat over", "disagrees"},
		{goat, "# " + ferried + "Return. Take the goat over.\nprint(\"FW\")", "plan:2:1"},
		{couples, "Husband 1 and wife 1 to B", "not clear"},
		{pair, "Two cannibals cross, one returns, two missionaries cross, a cannibal returns, and the last pair of cannibals make the fifth and final crossing.", "not clear"},
		{classic, "Two cannibals cross, one returns, and two cannibals are the next ones, after which one returns.", "does not say who crosses"},
		{"bridge", "1 | 1,2 | over\n2 | 1 | back\n3 | 5,10 | over\n4 | 2 | back\n5 | 1,2 | over\n(5 rows)", "W1W2>right W1>left W3W4>right W2>left W1W2>right"},
		{goat, with(ferry, "goat back", "coat back") + "Take the goat over", `"coat" is not in the cast`},
		{pair, "CC (boatLeft: false)\nC (boatLeft: false)\nMM (boatLeft: false)\nC (boatLeft: true)\nCC (boatLeft: false)", `"false" may change`},
		{pair, swim + "One cannibal takes another across", `"another" is not understood`},
		{pair, swim + "Two cannibals cross\n\nEdit: step 3 should be M.", `"should be" may change`},
		{pair, "CC\nC\nMM\nC\nCC\nC++", "may be another plan"},
		{pair, "1. CC | MM | CC\n2. C | C | C\n3. MM | C | MMC", "disagrees"},
		{goat, with(ferry, "Bring the goat back", "Farmer sends the goat back alone") + "Take the goat over", `"alone" may change`},
		{goat, with(ferry, "Return", "Return without unloading") + "Take the goat over", `"without" may change`},
		{goat, with(ferry, "Return", "Farmer and his passenger return") + "Take the goat over", `"his passenger return", this may be misread`},
		{goat, ferry + "Take the goat over (the wolf is still on the left)", "disagrees"},
		{goat, ferry + "Take the goat over\n\nThen he goes back.", "plan:9:1"},
		{goat, ferried + "Return. Take the goat over. The farmer has crossed safely.", "FG>right F>left FW>right FG>left FC>right F>left FG>right"},
		{goat, "He takes the goat. He rows across.", `in "He takes the goat.", it is not clear whether this is a step`},
		{goat, "1. FG\n\nFinal answer:\n1. FG", "FG>right"},
		{classic, "1. MC\n2. One missionary returns and one cannibal returns", "may be misread"},
		{"bridge", "1 and 2 cross. 2 carries the torch. 1 returns.", "not clear"},
		{"bridge", "1 and 2 cross, then 1 returns, then 5 and 10 cross, then 2 returns, then 1\nand 2 cross.", "may be misread"},
		{"humans-monkeys", "an ape and a monkey\nan ape\nan ape and a human", "AM>right A>left HA>right"},
		{"soldiers soldiers=1", "bb\nb\ns\nb", "BB>right B>left S>right B>left"},
		{"family-and-thief", "O1T1\nO1", "OT>right O>left"},
		{goat, "[ goat\n; none\n; wolf ]", `plan:1:1: in "[ goat", it is not clear`},
		{goat, "0000\n1100\n0100\n1110\n0110\n1111", "two ways"},
		{goat, ferry + "Then do step 1 again.", "plan:7:1"},
		{goat, with(ferry, "Bring the goat back", "The farmer feeds the goat and returns") + "Take the goat over", "plan:4:1"},
		{goat, with(ferry, "Bring the goat back", "Return. The goat is his passenger.") + "Take the goat over", "aboard"},
		{goat, with(ferry, "Return", "The boat drifts back empty") + "Take the goat over", `"boat" may change`},
		{goat, with(ferry, "cabbage over", "cabbage over. Everyone is on the right bank.") + "Take the goat over", "disagrees"},
		{goat, "1. FG [WC | FG]\n2. F [FWC | G]\n3. FW [C | FW]\n4. FG [FGC | W]\n5. FC [G | FWC]", `plan:3:1: in "FW", it disagrees`},
		{goat, "0000\n1010\n0010\n1110\n0100\n1101\n0101\n1111\n0111  <- goal", `"<- goal", it disagrees`},
		{goat, "| # | Load |\n|-|-|\n| 1 | FG |\n| 2 | F |\n| 5 | FW |\n| 4 | FG |\n| 5 | FC |\n| 6 | F |", "step 5 follows step 2"},
		{goat, "FWGC | left | -\nWC | left | FG\nFWC | left | G\nC | right | FWG\nFGC | left | W", `plan:2:1: in "WC | left", this may be misread`},
		{"bridge", with(walk, "10 cross", "10 cross, guided by 1"), "plan:3:1"},
		{"bridge", with(walk, "10 cross", "10 cross. Now 1, 5 and 10 are on the far side."), "disagrees"},
		{"bridge", with(walk, "10 cross", "10 cross. The clock reads 12."), "the total is 13 minutes"},
		{classic, "[move(1,1,right), move(0,0,left), move(1,1,right), move(0,0,left), move(1,1,right)]", "plan:1:1"},
		{couples, "H1 W1 H2 W2 H3 W3 boat\n(L,L,L,L,L,L,L)\n(R,R,L,L,L,L,R)\n(L,R,L,L,L,L,L)", "may be misread"},
		{couples, "(L,L,L,L,L,L,L)\n(R,R,L,L,L,L,R)\n(L,R,L,L,L,L,L)", "may be misread"},
		{goat, "go(farmer, goat)\nback(farmer)\ngo(farmer, wolf)\nreturn(goat)\ngo(farmer, cabbage)\nback(farmer)\ngo(farmer, goat)", "FG>right F>left FW>right FG>left FC>right F>left FG>right"},
		{pair, "(2,1,L,0,0) (2,0,R,0,2) (2,1,L,0,1) (0,1,R,2,1) (0,2,L,2,0) (0,0,R,2,2)", "not the start"},
		{pair, "[2,2,left,0,0] -> [2,0,right,0,2]\n[2,0,right,0,1] -> [2,1,left,0,1]", "plan:2:1"},
		{pair, "CC, left -> right\nC, right -> left\nMM, right -> right\nC, right -> left\nCC, left -> right", "both directions"},
		{goat, "{from: left, to: right, cargo: goat}\n{from: left, to: left, cargo: null}", "both directions"},
		{goat, strings.ToLower(with(ferry, "Bring the goat back", "The farmer feeds the goat and returns") + "Take the goat over"), "plan:4:1"},
		{classic + " n=6 boat=5", "cannibal, cannibal, cannibal, cannibal, cannibal\nmissionary, cannibal", "5C>right 1M1C>left"},
		{"bridge", "1+2 (2), 1 (1), 5+10 (10), 2 (2), 1+2\n(2)", "plan:2:1"},
		{"bridge", "1 and 2 cross                   2   2\n2 goes back to the left side    2   4", "W1W2>right W2>left"},
		{classic, "Two cannibals cross. One cannibal returns. Two cannibals cross one cannibal comes back. Two missionaries cross.", "not clear"},
		{goat, "F W G C\n0 0 0 0\n1 0 1 0", "may be misread"},
		{goat, with(ferry, "Take the cabbage over", "Take the cabbage over with it") + "Take the goat over", "plan:5:1"},
		{goat, "1. Ponder.\n2. Take the goat over\n3. Return", `"Ponder" is not understood`},
		{classic, "Missionaries: 3, Cannibals: 3, Boat: Left\nMissionaries: 3, Cannibals: 1, Boat: Right\nMissionaries: 3, Cannibals: 2, Boat: Left", "two ways"},
		{classic, "1. M1 and C1 cross\n2. M1 returns\n3. C2 and C3 cross", "two ways"},
		{classic, "1. MC\n2. M\n3. one misionary and one cannibal go over\n4. C", "plan:3:1"},
		{classic, "Tow cannibals cross and one returns. Two cannibals cross and one returns. Two missionaries cross and one returns.", "plan:1:1"},
		{couples, "Aa, a, BC, A, bc, Bb, ab, C, AB, A, AC", "two ways"},
		{"bridge", "1 and 2 cross (2)\n1 returns (2)\n5 and 10 cross (10)\n2 returns (2)\n1 and 2 cross (2)", `plan:2:1: in "2", it disagrees`},
		{"actors-agents", "A = actor, a = agent\nA1 A2; A2; A2 A3; A3; a1 a2; a2 A2; a2 a3; A1; A1 A2; A2; A2 A3", "two ways"},
		{goat, "farmer: left -> right\ngoat: left -> right\n\nfarmer: right -> left\n\nfarmer: left -> right\nwolf: left -> right\n\nfarmer: right -> left\ngoat: right -> left", "may be misread"},
		{goat, strings.ReplaceAll(ferried, " over.", ". He crosses the river.") + "Return. Take the goat. He crosses the river.", "FG>right F>left FW>right FG>left FC>right F>left FG>right"},
		{goat, with(ferry, "Bring the goat back", "Return") + "Take the goat over\n\nSorry, typo in line 4: goat, not alone.", `"typo" may change`},
		{goat, with(ferry, "the wolf", "the wolf or the goat") + "Take the goat over", "not both solutions"},
		{goat, with(ferry, "Take the cabbage", "The farmer takes the cabage"), "did you mean cabbage"},
		{"bridge", "1. AB\n2. A\n3. AC\n4. A\n5. AD\nThe real solution is AB, A, CD, B, AB.", `plan:6:1: in "The real solution is AB, A, CD, B, AB.", it seems that the text goes on to better`},
		{"bridge", "A needs ten minutes, B five, C two and D one.\nCD, D, AB, C, CD", "another meaning"},
		{classic, "1. 2.5 cannibals and 1 missionary cross\n2. 1 missionary returns", `"2.5" may change`},
		{goat, with(ferry, "cabbage over", "cabbage over (left: wolf)") + "Take the goat over", `plan:5:1: in "left: wolf", it disagrees`},
		{pair, with(swim, "Two cannibals cross", "Two cannibals cross (1 missionary is now across)") + "Two cannibals cross", "disagrees"},
		{couples, "wife A(1,1,0,0,1,1)", "which wife"},
		{goat, "cross with goat\nYou row the goat to the far bank.\ncross\nYou row back alone.", "plan:2:1"},
		{"actors-agents", "Actors: A1, A2, A3\n\n1. a1 a2\n2. a2\n3. a2 a3\n4. a3\n5. A1 A2\n6. A2 a2\n7. A2 A3\n8. a1\n9. a1 a2\n10. a2\n11. a2 a3", "another meaning"},
		{pair, "M = cannibal, C = missionary\n\n1. CC\n2. C\n3. MM\n4. C\n5. CC", "another meaning"},
		{classic, "1. CC\n2. C\n3. CC\n4. C\n5. MM\n6. Two return: a missionary and a cannibal", `plan:6:1: in "Two return", it is not clear`},
		{goat, "1. FG\n2. F\n3. After the goat is the wolf.", "plan:3:1"},
		{goat, "1. The goat is first.\n2. Return alone\n3. Take the wolf across", `plan:2:1: in "Return alone", this may be misread`},
		{goat, ferry + "The goat is last.", "not written out"},
		{goat, "FWGC -> WC -> FWC -> C -> FGC -> G -> FG -> done", "not written out"},
		{classic, "MC cross\nM returns\nAll the cannibals cross", `plan:3:1: in "All the cannibals cross", it is not clear`},
		{classic, "The first and second cannibal cross\nOne cannibal returns", `plan:1:1: in "second cannibal cross", it is not clear`},
		{"bridge", "A+B 2\nA 1\nC+D 10\nB 2\nA+B 2", "may be misread"},
		{"bridge", "[[0,1],[0],[2,3],[1],[0,1]]", `in "0", it is not clear`},
		{"bridge", "1,2 1 5,10 2 1,2", "may be misread"},
		{classic, "CC C\nCC C\nMM MC\nMM C\nCC C\nCC", "may be misread"},
		{classic, "Operators:\n1. M\n2. C\n3. MM\n4. CC\n5. MC", "may be misread"},
		{couples, "1. A' B'\n2. A'\n3. A' C'", "plan:1:1"},
		{goat, with(ferry, "Bring the goat back", "The goat comes back") + "Take the goat over", `plan:4:1: in "The goat comes back", this may be misread`},
		{goat, with(ferry, "Bring the goat back", "Send the goat back on its own") + "Take the goat over", `"on its own" may change`},
		{goat, ferry + "Load the goat into the boat", "only boards"},
		{classic, "(3,3,1)\n(3,1,0)\n(3,2,1)\n(3,-1,0)", `plan:4:1: in "(3,-1,0)", it is not a state`},
		{classic, "(3,3,1) (1,3,0) (2,3,1) (0,3,0) (1,3,1) (1,1,0) (1,2,1)", "two ways"},
		{classic, "2 cannibals go left\n1 cannibal goes right\n3 missionaries go left", "two ways"},
		{classic, "States are (C, M).\n\n1. CC cross, leaving (1,3) on the left\n2. C returns", "CC>right C>left"},
		{classic, "Both M and C cross\nM returns", "MC>right M>left"},
		{classic, "MC cross\nM returns, as does C", `"as does" may change`},
		{"bridge", with(walk, "5 and 10 cross", "10 crosses as 5 holds the torch"), `plan:3:1: in "as 5 holds the torch", it is not clear`},
		{classic, "Cannibal pair crosses\nOne cannibal returns", `plan:1:1: in "Cannibal pair crosses", it is not clear`},
		{classic, "One cannibal crosses with one more\nOne cannibal returns", `"one" may change`},
		{pair, swim + "The remaining cannibal gets in and both cross", `plan:5:1: in "The remaining cannibal gets in", it is not clear`},
		{pair, swim + "The two cannibals left cross", `plan:5:1: in "The two cannibals left cross", it is not clear`},
		{"bridge", with(walk, "2 returns\n1 and 2", "2 returns\nThe last 2"), `plan:5:1: in "The last 2 cross", it is not clear`},
		{"bridge", with(walk, "5 and 10 cross", "1 sends 5 and 10 across"), "plan:3:1"},
		{goat, ferry + "All that's left is the goat", "not written out"},
		{goat, ferry + "Farmer and goat still need to cross", "FG>right F>left FW>right FG>left FC>right F>left"},
		{goat, with(ferry, "Bring the goat back", "Farmer ties up the goat and returns") + "Take the goat over", "plan:4:1"},
		{goat, with(ferry, "Return", "Farmer puts the goat down and returns") + "Take the goat over", "plan:2:1"},
		{goat, with(ferry, "Bring the goat back", "The farmer sends the goat back and stays") + "Take the goat over", `"stays" may change`},
		{"bridge", walk + "2 returns in total", "may be another plan"},
		{pair, "M C\nCC\nC\nMM\nC\nCC", `plan:1:1: in "M C", this may be a heading`},
		{pair, "(0,2)\n(0,1)\n(2,0)\n(0,1)\n(0,2)\n11", `plan:6:1: in "11", the goal has been reached`},
		{goat, "goat\nnothing\nwolf\ngoat\ncabbage\nnothing\ngoat\nNone", "FG>right F>left FW>right FG>left FC>right F>left FG>right"},
		{goat, "[goat, farmer, wolf, goat, cabbage, farmer, goat, None]", `in "None", the goal has been reached`},
		{"bridge", "| 1 | 1 & 2 | cross | 2 | 2 |\n| 2 | 1 | return | 1 | 3 |\n| 3 | 5 & 10 | cross | 10 | 13 |", "W1W2>right W1>left W3W4>right"},
		{pair, "221\n200\n211\n010\n021\nGoal: 000 not reached", `"not reached" may change`},
		{pair, "221\n200\n211\n010\n021\nOpen: []", "not written as the other states are"},
		{pair, "CC\nC\nMM\nC\nPending: CC", `"Pending" may change`},
		{pair, "4: C\n5: CC\n1: CC\n2: C\n3: MM", `plan:2:1: in "CC", it is not clear`},
		{goat, " | FWGC\nFG | WC\nG | FWC\nFGC | W\nC | FWG\nFWC | G\nWC | FG\nFWGC | ", "may be misread"},
		{"bridge", "A+B = 2\nA = 1\nA+C = 5\nA = 1\nA+D = 10", "W1W2>right W1>left W1W3>right W1>left W1W4>right"},
		{"bridge", "10: A+D\n1: A\n5: A+C\n1: A\n2: A+B", "plan:3:1"},
		{goat, "G F\nB\nW F\nG B\nC F\nB\nG F", `plan:2:1: in "B", it is not clear`},
		{goat, "1. FG\n2. F\n3. FW\n4. F\n\nOn trip 4 the goat comes along.", `plan:6:1: in "On trip 4 the goat comes along.", it is not clear`},
		{"bridge", walk + "Answer: 16", "the total is 17 minutes"},
		{"bridge", walk + "\nEveryone is across in fifteen minutes.", "the total is 17 minutes"},
		{goat, "FG\nF\nFW\nFG\nFC\nF\nFG\n\nTotal number of crossings: 6", "the total is 7 crossings"},
	} {
		p := testpuzzle.Load(t, test.puzzle)
		plan, err := readPlan(p, test.text)
		if got := brief(p, plan); got != test.want && !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%q: got %q, %v; want %q", test.text, got, err, test.want)
		}
	}
}

func TestEveryCellOfSolvesTableIsChecked(t *testing.T) {
	const table = `Walk
Solved in 6 minutes (3 crossings).
A line of counts.

#   Crossing                 Time  Total  left        right       Memory  (* is the boat)
    start                          0      W1 W2 W3 *  -           trips=0
1.  → walker 1 and walker 2  2     2      W3          W1 W2 *     trips=1
2.  ← walker 1               1     3      W1 W3 *     W2          trips=2
3.  → walker 1 and walker 3  3     6      -           W1 W2 W3 *  trips=3
`
	p := testpuzzle.Load(t, "{title: Walk, cast: {walker: {time: [1, 2, 3]}}, boat: 2, memory: {trips: {max: 9, next: trips + 1}}}")
	for text, passedOver := range map[string]int{
		table: 3, "Mine:\n" + table + "\nThanks!\n": 5, "Exercise 4\n" + table: 4, strings.ReplaceAll(table, "\n", "\r\n"): 3,
	} {
		if a, err := proof.ReadAnswer(p, "plan", strings.NewReader(text)); !proof.Replay(p, a.Plan).Complete || a.PassedOver != passedOver {
			t.Errorf("%q: got %+v, %v; want %d lines passed over", text, a, err, passedOver)
		}
	}
	if plan, err := readPlan(p, table+"\nOops, strike the last step.\n"); !strings.Contains(fmt.Sprint(err), `"Oops" may change`) {
		t.Errorf("got %q, %v", brief(p, plan), err)
	}
	for _, test := range []struct{ old, changed, want string }{
		{"3.  → walker 1 and walker 3  3     6      -           W1 W2 W3 *  trips=3", "\nNow finish in the obvious manner.", "plan:10:1"},
		{"0      W1 W2 W3 *", "0      W1 W2 *", `plan:6:1: in "W1 W2 *", it disagrees with the start`},
		{"W1 W2 W3 *  -", "W1 W2 *     W3", "it disagrees with the start"},
		{"trips=2", "trips=1", `plan:8:1: in "trips=1", it disagrees`},
		{"W1 W3 *  ", "W2 W3 *  ", `plan:8:1: in "W2 W3 *"`},
		{"W1 W3 *  ", "-        ", "plan:8:1"},
		{"W2          trips", "W2 *        trips", `plan:8:1: in "W2 *", it disagrees`},
		{"6      -    ", "6      W1 W3", `plan:9:1: in "W1 W3"`},
		{"1     3", "1     4", `plan:8:1: in "4", it disagrees`},
		{"3     6", "3     3", `plan:9:1: in "3", it disagrees`},
		{"← walker 1", "← walker 2", "plan:8:1"},
		{"3.  →", "4.  →", "step 4 follows step 2"},
	} {
		if plan, err := readPlan(p, strings.Replace(table, test.old, test.changed, 1)); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("with %q: got %q, %v; want %q", test.changed, brief(p, plan), err, test.want)
		}
	}
}
