package proof_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
)

func readPlan(p *puzzle.Puzzle, text string) (puzzle.Plan, error) {
	return proof.ReadPlan(p, "plan", strings.NewReader(text))
}

// brief writes a plan as "MC>right M>left".
func brief(p *puzzle.Puzzle, plan puzzle.Plan) string {
	var list []string
	for _, c := range plan {
		list = append(list, strings.ReplaceAll(notation.New(p, notation.Options{}).Party(c.Load), " ", "")+">"+p.Places[c.To])
	}
	return strings.Join(list, " ")
}

const (
	classic = "missionaries"
	goat    = "wolf-goat-cabbage"
	couples = "jealous-husbands"
	island  = "missionaries-island"
	awkward = "{cast: {big bad wolf: 1, jack-in-the-box: 2, 羊: 2}, boat: 3, places: [old town, new town]}"
)

var readable = []struct {
	puzzle, want string
	texts        []string
}{
	{classic, "MC>right M>left CC>right", []string{
		"MC\nM\nCC\n", "→ 1 missionary + 1 cannibal cross\n← 1 missionary rows back\n→ CC", "| # | Boat | Action | h |\n|-|-|-|-|\n| 1 | left | MC | 7 |\n| 2 | right | M returns | 0 |\n| 3 | left | CC | 4 |",
		"| Step | Cannibals | Missionaries |\n|-|-|-|\n| 1 | 1 | 1 |\n| 2 | 0 | 1 |\n| 3 | 2 | 0 |",
		"\x1b[1;32mMC\x1b[0m\nM\nCC", "\"1\",\"MC\"\n\"2\",\"M\"\n\"3\",\"CC\"", "1. MC\n2. M\n3. CC\n\nFinal answer:\nMC, M, CC", "MC, M, CC", "MC M CC", "MC; M; CC;", "mc,m,cc", "1M 1C\n1M\n2C", "1M1C\n1M0C\n0M2C", "M1C1\nM1\nC2", "M C\nM\nC C", "M, C; M; C, C",
		"1 M, 1 C\n1 M\n2 C", "M=1, C=1\nM=1, C=0\nM=0, C=2", "MC -> M -> CC", "[MC, M, CC]", `["MC", "M", "CC"]`, "(MC) , (M), (CC)",
		"# mine\n\n1. MC # both\n2) M\n3: CC", "1. MC 2. M 3. CC", "1 MC\n2 M\n3 CC", "1.MC\n(2) M\nCC", "- MC\n* M\n• CC", "Plan: MC, M, CC.",
		"Step 1: MC\nStep 2:\nM\n**Step 3:** `CC`", "MC ->\n<- M\nCC ->", "→ MC\n← M\n→ CC", "MC ->\nM ->\nCC ->", "MC -> right\nM -> left\nCC -> R",
		"L->R: MC\nR->L: M\nL->R: CC", "L->R: MC, R->L: M, L->R: CC", "left to right: MC\nright to left: M\nCC from left to right",
		"1 missionary and 1 cannibal\n1 missionaries\n2 cannibal", "Missionary + Cannibal\nMISSIONARY\nTwo Cannibals",
		"A missionary and a cannibal cross the river.\nThe missionary returns alone.\nTwo cannibals row to the right bank.",
		"Send one missionary and one cannibal across. One missionary comes back. Move 2 cannibals to the other side.",
		"Here is my plan:\n\n1. **MC** cross (Left: 2M 2C, Right: 1M 1C)\n2. M returns. Left: 3M 2C | Right: 1C\n3. CC -> (3,0,R)\n\nHope this helps!",
		"1. MC\n   - Left bank: 2 missionaries, 2 cannibals\n   - Right bank: MC\n2. M\n   State: (3,2,L)\n3. CC\n\nAll the cannibals are now on the right.",
		"<answer>\nmoves = ['MC', 'M', 'CC']\n</answer>",
		"| Move | Step |\n|-|-|\n| MC | 1 |\n| | |\n| M | 2 |\n|-|-|\n| CC | 3 |",
		"Sure.\n```text\nMC\nM\nCC\n```\nThat is three crossings.",
		"<think>moves = [[\"CC\"]]</think>\nmoves = [['M', 'C'], ['M'], ['C', 'C'],]",
		"| Step | Crossing | Direction | Left |\n|---|---|---|---|\n| 0 | - | - | 3M 3C |\n| 1 | MC | → | 2M 2C |\n| 2 | M | ← | 3M 2C |\n| 3 | CC | → | 3M |",
		"(3,3,L) (2,2,R) (3,2,L) (3,0,R)", "(3, 3, 1) -> (2, 2, 0) -> (3, 2, 1) -> (3, 0, 0)", "3,3,L\n2,2,R\n3,2,L\n3,0,R", "(2,2,R), (3,2,L), (3,0,R)",
		"Path = [state(3, 3, left), state(2, 2, right),\n state(3, 2, left), state(3, 0, right)].", "[[3,3,left],[2,2,right],[3,2,left],[3,0,right]]",
		"0. (3,3,L) start\n1. (2,2,R)\n2. (3,2,L)\n3. (3,0,R)", "(3,3,L)\nMC\n(2,2,R)\nM\n(3,2,L)\nCC\n(3,0,R)",
		"(3,3,L) --MC--> (2,2,R)\n(2,2,R) --M--> (3,2,L)\n(3,2,L) --CC--> (3,0,R)",
		`{"plan": [{"load": {"missionaries": 1, "cannibals": 1}}, {"from": "Right", "to": "left", "load": {"Missionaries": 1}, "cost": 9}, {"load": {"cannibals": 2}}]}`,
		"Ada Byron, group 7\n\n331 => 220 => 321 => 300\n\nThanks!", "(3,3,0,0,L) (2,2,1,1,R) (3,2,0,1,L) (3,0,0,3,R)", "(0,0,L) (1,1,R) (0,1,L) (0,3,R)",
		"Order: (cannibals, missionaries, boat)\n(3,3,1) (2,2,0) (2,3,1) (0,3,0)", "(1,1) (1,0) (0,2)", "33L 22R 32L 30R", "1. MC cross (2M, 2C)\n2. M returns (3M, 2C)\n3. Two hungry cannibals cross", "% s(C, M, Boat)\ns(3,3,1) s(2,2,0) s(2,3,1) s(0,3,0)", "[go(1,1,right), go(1,0,left), go(0,2,right)]",
		"(3M,3C,L) -> (2M,2C,R) -> (3M,2C,L) -> (3M,0C,R)", "M: 3, C: 3, boat: 1\nM: 2, C: 2, boat: 0\nM: 3, C: 2, boat: 1\nM: 3, C: 0, boat: 0",
		"331 --MC--> 220 --M--> 321 --CC--> 300", "(3,3,1) -(1,1)-> (2,2,0) -(1,0)-> (3,2,1) -(0,2)-> (3,0,0)",
		"MMMCCC B ~~~\nMMCC ~~~ B MC\nMMMCC B ~~~ C\nMMM ~~~ B CCC", "Left(3,3) Right(0,0)\nLeft(2,2) Right(1,1)\nLeft(3,2) Right(0,1)\nLeft(3,0) Right(0,3)",
		"Trip\tNear side\tAboard\tFar side\n1\tMMCC\tMC →\t\n2\tMMCC\t← M\tC\n3\tMMM\tCC →\tC", "trip,missionaries,cannibals\n1,1,1\n2,1,0\n3,0,2\n,,",
		"| Boat | Action |\n|-|-|\n| right | MC |\n| left | M |\n| right | CC |", "Step & Load \\\\\n1 & MC \\\\\n2 & M \\\\\n3 & CC \\\\",
		"Move 1 missionary(s) and 1 cannibal(s) from east to west\nMove 1 missionary(s) and 0 cannibal(s) from west to east\nMove 0 missionary(s) and 2 cannibal(s) from east to west",
		"A missionary takes a cannibal over the water. The missionary then comes\nback, and two cannibals paddle off together.", "i. One of each crosses\nii. A missionary returns\niii. CC",
		"(sail missionary1 cannibal3 left right)\n(sail missionary1 right left)\n(sail cannibal1 cannibal2 left right)", "### Step 1: MC\n### Step 2: M\n### Step 3: CC",
	}},
	{classic + " n=2", "CC>right C>left MM>right C>left CC>right", []string{"MMCC\nMM\nMMC\nC\nCC\n0M 0C", "1. CC cross. C returns. MM cross. C returns. CC cross.", "CC C MM C CC"}},
	{classic + " n=500", "2C>right 1C>left", []string{"(500,500,L) (500,498,R) (500,499,L)", "500,500,1\n500,498,0\n500,499,1"}},
	{classic, "", []string{"", "moves = []", `{"plan": null}`, "(3,3,L)"}},
	{classic, "CC>right", []string{"2 cannibals", "CC", "1. CC", "two cannibals (CC)", "both cannibals"}},
	{classic, "CC>right C>left C>left", []string{"CC\nC returns\nC returns", "CC ->\n<- C\n<- C"}},
	{goat, "FG>right F>left FW>right", []string{
		"Farmer and goat\nfarmer\nfarmer, wolf", "farmer, goat; farmer; farmer, wolf", "FG, F, FW", "farmer and goat, farmer, farmer & wolf",
		"1. The farmer takes the goat across the river, leaving the wolf and the cabbage.\n2. He returns alone.\n3. He takes the wolf over.",
		"Farmer takes the goat to the far bank\nFarmer rows to the starting side\nFarmer takes the wolf to the right side of the river",
		"Take the goat across\nGo back empty-handed\nBring the wolf", "farmer (with goat)\nfarmer (back)\nFarmer crosses with the wolf",
		"Trip\tWho\tLeft\tRight\n1\tFG cross\tWC\tFG\n2\tF returns\tFWC\tG\n3\tFW cross\tC\tFWG", "| Step | Cargo |\n|-|-|\n| 1 | goat |\n| 2 | - |\n| 3 | wolf |",
		"Take the goat over. Then:\n- Return\n- Take the wolf", "Move #1: FG\nMove #2: F # alone\nMove #3: FW", "farmer、goat\nfarmer\nfarmer、wolf",
		"1. FG\n  - Left: wolf, cabbage\n  - Right: farmer, goat\n2. F (the goat stays on the right bank)\n3. FW (C | FWG)\nThat takes 3 crossings.",
		"| Step | Action | Cargo | Right bank |\n|-|-|-|-|\n| 1 | Farmer crosses | goat | F G |\n| 2 | Farmer returns | - | G |\n| 3 | Farmer crosses | wolf | FWG |",
		"The wolf cannot go first.\n1. FW\n2. F\nNo: the goat eats the cabbage. Again.\nmoves = [['F','G'],['F'],['F','W']]\nDone!",
		"1 farmer goat\n2 farmer\n3 farmer wolf", "[state(w,w,w,w), state(e,w,e,w), state(w,w,e,w), state(e,e,e,w)]",
		"The trick is to start with the goat.\n\nFerry the goat over and come back, then ferry the wolf over.", "goat\n-\nwolf", "X = [goat, nothing, wolf]", "Cargo = [goat,none,wolf].", "takeGoat, goAlone, takeWolf",
		"[\n  goat,\n  none,\n  wolf\n]",
		"(board goat left)\n(sail left right)\n(debark goat right)\n(sail right left)\n(board wolf left)\n(sail left right)",
		"({F,W,G,C},{}) -> ({W,C},{F,G})\n({W,C},{F,G}) -> ({F,W,C},{G})\n({F,W,C},{G}) -> ({C},{F,W,G})", "0000 1010 0010 1110",
		"farmer=0 wolf=0 goat=0 cabbage=0\nfarmer=1 wolf=0 goat=1 cabbage=0\nfarmer=0 wolf=0 goat=1 cabbage=0\nfarmer=1 wolf=1 goat=1 cabbage=0",
		"[farmer(l),goat(l),wolf(l),cabbage(l)]\n[farmer(r),goat(r),wolf(l),cabbage(l)]\n[farmer(l),goat(r),wolf(l),cabbage(l)]\n[farmer(r),goat(r),wolf(r),cabbage(l)]",
	}},
	{classic, "MC>right M>left CC>right", []string{
		"3.2 Results\n\n<3,3,1> => <2,2,0> => <3,2,1> => <3,0,0>",
		"A missionary and a cannibal cross, after which the missionary returns. Two cannibals cross.", "Round 1\n Out: MC\n Back: M\nRound 2\n Out: CC",
		"<table class=\"plan\">\n<tr><th>Trip</th><th>Boat</th></tr>\n<tr><td>1</td><td>MC &rarr;</td></tr>\n<tr><td>2</td><td>&larr; M</td></tr>\n<tr><td>3</td><td>CC &rarr;</td></tr>\n</table>",
		"1. MC cross → Left (2M, 2C), Right (1M, 1C)\n2. M returns → Left (3M, 2C), Right (0M, 1C)\n3. CC cross → Left (3M, 0C), Right (0M, 3C)",
		"M - missionary, C - cannibal\n\n1. MC\n2. M\n3. CC", "GHCi, version 9.4.7\nghci> solve\n[MC, M, CC]",
		"from: left, to: right, load: MC\nfrom: right, to: left, load: M\nfrom: left, to: right, load: CC",
		"MC\nM\nCC\nI got stuck here, every move gets someone eaten",
		"1  MC cross:    MMCC        B  MC\n2  M returns:   MMMCC   B       C\n3  CC cross:    MMM         B  CCC",
	}},
	{"bridge", "W1W2>right W1>left W3W4>right", []string{
		"(cross-pair p1 p2 near far)\n(cross-single p1 far near)\n(cross-pair p5 p10 near far)", "(1, 2) go\n(1) returns\n(5, 10) go",
		`[{"step": 1, "people": [1, 2]}, {"step": 2, "people": [1]}, {"step": 3, "people": [5, 10]}]`,
	}},
	{goat, "FG>right F>left FW>right", []string{
		"1. Take the goat over.\n2. Return.\n3. Take the wolf over.\n\nNow the farmer, wolf, goat, and cabbage are all on the other side!",
	}},
	{goat, "FG>right F>left FW>right", []string{
		"move=1 cargo=goat\nmove=2 cargo=none\nmove=3 cargo=wolf",
	}},
	{classic, "CC>right C>left CC>right", []string{
		"Two cannibals cross. One returns. Two cannibals cross.",

		"Step 1 of 3: CC\nStep 2 of 3: C\nStep 3 of 3: CC",
		"Move L -> R 2C\nMove R -> L 1C\nMove L -> R 2C", "MMMCCC <>~~~\nMMMC ~~~<> CC\nMMMCC <>~~~ C\nMMM ~~~<> CCC",
		"1. CC (Left: 3M 1C)\n2. C (Left: 3M 2C)\n3. CC (Left: 3M)",
	}},
	{classic, "MC>right MC>left", []string{
		"1. Send 1M and 1C → left 2M 2C, right 1M 1C\n2. Return 1M and 1C → (3,3,L)",
	}},
	{"bridge", "W1W2>right W1>left W3W4>right", []string{
		"step;load;direction\n1;W1 W2;right\n2;W1;left\n3;W3 W4;right", "(1,2,'->') (1,1,'<-') (5,10,'->')",
		"The 1-minute and 2-minute walkers cross. The 1-minute walker returns. The 5-minute and 10-minute walkers cross.",
		"1 and 2 cross: max(1,2) = 2\n1 returns: 1\n5 and 10 cross: max(5,10) = 10",
	}},
	{"bridge", "W1W3W4>right", []string{"The 1-minute, 5-minute and 10-minute walkers cross."}},
	{couples, "H1W1>right H1>left W2W3>right", []string{"Husband A and wife A cross\nHusband A returns\nWife B and wife C cross"}},
	{couples, "H1W1>right H1>left H2W2>right", []string{"Let the couples be (H1, W1), (H2, W2), (H3, W3).\n\n1. H1, W1\n2. H1\n3. H2, W2"}},
	{"{cast: {parents: 2, couple: {each: 2}}, boat: 2}", "2P>right 1P>left C1>right", []string{"Both parents cross\nOne parent returns\nCouple 1 crosses"}},
	{goat, "G>right", []string{"goat", "The goat crosses"}},
	{couples, "W1W2>right W2>left H1W1>right", []string{
		"wife[1] wife[2]\nwife 2\nH1 W1", "W1W2, W_2, H_1 W_1", "wives 1 and 2\nwife2\nhusband 1 and wife 1", "w1 w2; $W_{2}$; H₁ + W₁",
		"1. wife 1, wife 2\n2. wife 2\n3. Husband 1, Wife 1", "ab\nb\nAa", "wives 1-2\nwife 2\nhusband 1 and his wife",
	}},
	{"actors-agents", "A2a2>right A2>left", []string{
		"1. A2 and a2 cross.\n- Left: {A1, A3, a1, a3}\n- Right: {A2, a2}\n2. A2 returns", `moves = [["A_2","a_2"],["A_2"]]`, `[["A_2","a_2"],["A_2"]]`, `{"moves": [["A_2","a_2"],["A_2"]]}`, "A2 a2\nA2", "agent 2 and actor 2\nAgent 2",
		"It takes few moves:\n```python\nmoves = [\n  [\"A_2\", \"a_2\"],  # over [1]\n  [\"A_2\"]  # back\n]\n```\nSo moves = [['a_2','A_2'],['A_2']].",
	}},
	{"bridge", "W1W2>right W1>left W3W4>right", []string{
		"W1 W2\nW1\nW3 W4", "1 2\n1\n3 4", "1 and 2 cross (2 minutes)\n1 returns: 1 min\n5 and 10 cross (13)", "[[1,2],[1],[5,10]]", "1,2; 1; 5,10", "1+2, 1, 5+10",
		"AB, A, CD", "A and B cross (2 mins, total 2)\nA returns (1 min, total 3)\nC and D cross (10 mins, total 13)", "Jo: 10 min, Kit: 5 min, Lou: 2 min, Max: 1 min\n\nMax walks Lou over. Max returns. Jo and Kit cross.\nTotal: 2 + 1 + 10 = 13",
		"1. A and B cross, and A returns: 3 minutes\n2. The 5-minute man and the 10-minute man cross (total 13)",
	}},
	{"{cast: {miners: {count: 4, symbol: m}, cooks: {count: 3, symbol: c}}, boat: 2}", "cc>right c>left", []string{"cc, c", "CC, C"}},
	{"bridge times=1,1,4", "W1W3>right W1>left W1W2>right", []string{"1 4\n1\n1 1'"}},
	{"heavy-family", "C1C2>right C1>left M>right C2>left", []string{"Both children cross. Child 1 returns. The man crosses. Child 2 returns."}},
	{"{cast: {cat: 1, boys: 7, adults: 9}, boat: 9}", "C7B1A>right", []string{"C 7B 1A"}},
	{"{cast: {guest: {each: 2}}, boat: 2, places: [1, 2, 3]}", "G1G2>3", []string{"guest 1 and guest 2 -> 3"}},
	{"{cast: {guest: {each: 0}}, boat: 2}", "", []string{"#  Crossing  left  right\n   start     - *   -", "C-G"}},
	{"{cast: {cat: {time: 0.25}, boys: {count: 7, time: 1}, adults: {count: 4, time: 1}}, boat: 2}", "C>right", []string{"1. cat (0.25)"}},
	{island, "MC>island M>left", []string{"MC -> island\nM -> left", "MC -> Island, M to the left bank", `moves = [["M","C","-> island"],["M","-> left"]]`, "4,4/0,0,L 3,3/1,1,I 4,3/0,1,L"}},
	{"{cast: {farmer: 1, goat: 1}, boat: {seats: 2, rowers: [farmer]}, places: [boat house, island]}", "FG>island", []string{"From the boat house take the goat to the island"}},
	{"lift", "C1>2 G1C1>3", []string{"C1\nG1 C1 -> 3", "chip 1 to floor 2\ngenerator 1 and chip 1 from 2 to 3"}},
	{awkward, "BJJ>new town 羊>old town", []string{"big bad wolf and 2 jack-in-the-box -> new town\n1 羊"}},
}

func TestReadPlan(t *testing.T) {
	for _, test := range readable {
		p := testpuzzle.Load(t, test.puzzle)
		for _, text := range test.texts {
			plan, err := readPlan(p, text)
			if got := brief(p, plan); err != nil || got != test.want {
				t.Errorf("%q: got %q, %v; want %q", text, got, err, test.want)
			}
		}
	}
}

// Each error must name the true cause.
func TestReadPlanRefuses(t *testing.T) {
	for _, test := range []struct{ puzzle, text, want string }{
		// Text with two readings.
		{classic, "M2C", "M2C can be read in two ways"},
		{classic, "the cannibals cross", "as 1 or as all 3"},
		{classic, "CC\nC (M)", `in "M", it disagrees`},
		{classic + " n=2", "[2,2,1] [0,2,0] [1,2,1] [1,0,0] [1,1,1] [0,0,0]", "two ways|--notation '({C},{M},{boat:1/0})'"},
		{goat, "farmer, goat", "two ways|takes farmer to|takes farmer and goat to"},
		{goat, "FG\nThe farmer takes the goat across and back", `"back", this may be misread`},
		{"bridge", "W1 W2\nW1 returns (2 minutes)", "the total is 3 minutes"},
		{"bridge times=2,3,4", "2 3\n2", "two ways|takes walker 2 and walker 3|takes walker 1 and walker 2|name who is aboard in full"},
		{"bridge", "1-4 cross", "disagrees"},

		// Words that matter, and are not understood.
		{classic, "MC\nM\n2 canibals", `plan:3:1: in "2 canibals"|did you mean cannibals`},
		{classic, "Row a goat over", `"goat" is not in the cast`},
		{classic, "| Move |\n|-|\n| canibals |\n| C |", "canibals"},
		{classic, "99999999999999999999 cannibals", "number"},
		{classic, "CC (2x)\nC", `"x" may change`},
		{classic, "CC [three times]\nC", "times"},
		{classic, "Loop:\n- CC\n- C", "Loop"},
		{classic, "CC\nC\nand so on", "so on"},
		{classic, "1. CC\n2. C\nDo that again.", "Do that"},
		{classic, "(3,3,L) (3,1,R) (3,2,L)\nand repeat", "repeat"},
		{classic, "moves = [['M','C'],['M']] * 2", `"*" may change`},
		{classic, "1. CC\n2. C\n\nOops, forget the second.", "Oops"},
		{goat, "FG\nF (with the gaot)", "did you mean goat"},
		{goat, "FG\nTake the wolf or the cabbage", `"or" may change`},
		{goat, "FG (round trip)\nFW", "round trip"},
		{goat, "FG\nThe boat drifts back", `"boat" may change`},
		{goat, "FG\nReturn with a passenger", "passenger"},
		{goat, "FG\nReturn, not leaving the goat", `"not" may change`},
		{goat, "FG\nThe farmer returns (the goat is still aboard)", "the goat is still aboard"},
		{goat, "FG\nRow back holding the goat", "holding the goat"},
		{goat, "FG\nRow back. The goat's coming along.", "goat's coming along"},
		{goat, "FG\nRow back (it comes too)", `"it comes too", it is not clear`},
		{goat, "| Move | Notes |\n|-|-|\n| FG | |\n| F | goat as well |", `"as well" may change`},
		{couples, "W1 W4", "no wife 4"},
		{couples, "two wives", "which wife"},
		{island, "MC -> island\nM", "crossing 2 does not say where"},

		// What is said twice, and differs.
		{classic, "CC -> (3,2,R)\nC", "plan:1:1|disagrees|[MMM C | CC *]"},
		{classic, "CC\nRemaining: 3M 2C", "plan:2:1|may be misread"},
		{classic, "CC (2 trips)\nC", "disagrees"},
		{classic, "CC\nC\nThat makes 4 crossings.", "the total is 2 crossings"},
		{classic, "331 310 321\nTotal: 3 crossings", "the total is 2 crossings"},
		{classic, "CC ->\nC returns ->\n<- C", "both directions"},
		{classic, "(3,3,0,0,L) (3,1,0,1,R)", "not a state that one crossing leads to"},
		{classic, "(sail CC left right)\n(sail C left left)", "both directions"},
		{pair, "221 -> 200\n200 -> 211\n010 -> 021\n021 -> 000", "plan:3:1|disagrees with the line before"},
		{classic, "1. CC\n2. C\n4. CC", "step 4 follows step 2"},
		{classic, "#   Crossing  left  right\n1.  → CC      MMMC  C *", "plan:2:1|disagrees"},
		{goat, "1. FG\n2.\n3. FW", "an earlier step has no crossing"},
		{goat, "FG\nRow back, leaving the wolf", "disagrees"},
		{goat, "| Move | Right |\n|-|-|\n| F | farmer, goat |", "disagrees"},
		{classic, "| Move | Right |\n|-|-|\n| CC | CC |\n| C | MMMCC |", "disagrees"},
		{"bridge", "W1 W2\nW1 returns (7)", "the total is 3 minutes"},
		{"cows", "1.  → farmer and 2 cows  17  17\n2.  ← farmer  10  28", "the total is 27 minutes"},
		{"bridge", "W1 W2\nW1\n\nIn all, 4 minutes", "the total is 3 minutes"},

		// Other plans, and what may be more steps.
		{classic, "moves = [['C','C']]\nmoves = [['M','C']]", "two ways|line 1|line 2"},
		{classic, "CC\nC\nmoves = [['M','C']]", "two ways"},
		{classic, "1. MC\n2. M\n\n1. CC\n2. C", "the plan at line 4"},
		{classic, "MC\nM\nA better answer:\nCC\nC", "the plan at line 4"},
		{classic, "```\nMC\nM\n```\nCC\nC", "the plan at line 5"},
		{goat, "Take the wolf over.\n1. FG\n2. F", "plan:1:1|whether this is a step"},
		{classic, "1. CC\n2. C\nXYZ", "XYZ"},
		{classic, "CC\nXYZ\nC", "XYZ"},
		{"family-and-thief", "OT\nO\nThe officer takes the girls over", `"girls" is not understood`},
		{"heavy-family", "Both children cross\nOne child returns", "which child"},
		{"heavy-family", "The kids cross\nOne returns", "who crosses"},
		{classic, "CC\nC\nI got stuck and everyone crosses", "plan:3:1"},
		{classic, "P = [s(3,3,l), s(3,1,r), s(3,2,l)|...]", `"..." may change`},
		{classic, "CC\nC\nI got stuck, so two cannibals cross", "stuck"},
		{classic, "3. CC\n4. C", "start at number 3"},
		{classic, "(3,3,L)\nnot (2,3,R)\n(3,1,R)", `"not" may change`},
		{classic, "(3,3,L) (3,1,R) (3,2,0,1,0,L)", "not a state like the start"},
		{classic, "| Move | Count |\n|-|-|\n| C | 2 |", "not clear"},
		{classic, "CC (with a cannibal)", "disagrees"},
		{classic, "Two cannibals cross, and returns", "not clear"},
		{goat, "Take the sheep over", `"sheep" is not in the cast`},
		{goat, "Pick up the wolf. Take the goat over.", `"Pick up the wolf", it is not clear`},
		{classic, "1. CC\n2. ~~C~~", "may change the plan"},
		{classic, "CC\nAt least one cannibal returns", "At least"},
		{goat, "Take the goat over\nThe goat rows back\nTake the wolf over", "may be misread"},
		{goat, "Take the goat over\nBring the goat back (the farmer stays)", "farmer"},
		{classic, "State: 4M", "there are only 3 missionaries"},
		{classic, "MMMC > CC\nMMMCC < C\nMMM > CCC", "may be misread"},
		{classic, "moves = [['C','C']", "not closed"},
		{goat, "1: move(farmer) move(goat)\n2: move(farmer)\n3: move(wolf) move(farmer)\n4: move(farmer) move(goat)", "may be misread"},
		{goat, ">G < >W <G >C < >G", "may be misread"},
		{classic, "# CC\nI could not find a way.", "no plan"},

		{goat, ferried + "Return. Take the goat over. He punts the wolf home.", "punts"},
		{pair, "CC and Bob\nC and Bob\nMM and Bob\nC and Bob\nCC and Bob", "Bob"},
		{goat, ferried + "Go back for the goat.", "whether this is a"},
		{goat, ferried + "Return. Now ship the other animal.", "whether this is a step"},
		{goat, strings.Replace(ferried, "wolf", "wolf or goat", 1) + "Return. Take the goat over.", `"or" may change`},
		{pair, "Cannibals come first in each triple.\n221 200 211 010 021 000", "two ways|--notation '({M},{C},{boat:1/0})'"},
		{goat, "FG\nF\nGet the wolf.", "whether this is a"},

		{classic, `{"plan": [{"load": {"wolf": 1}}]}`, `no "wolf"`},
		{classic, `{"plan": [{"load": {"cannibals": -1}}]}`, "not a count"},
		{classic, `{"plan": [{"load": {"cannibals": 1, "cannibals": 2}}]}`, "duplicate"},
	} {
		plan, err := readPlan(testpuzzle.Load(t, test.puzzle), test.text)
		for want := range strings.SplitSeq(strings.ReplaceAll(test.want, " | ", "\x00"), "|") {
			if want = strings.ReplaceAll(want, "\x00", " | "); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v; want an error with %q", test.text, plan, err, want)
			}
		}
	}
}

func TestReadAnswerCountsWhatItPassesOver(t *testing.T) {
	a, err := proof.ReadAnswer(testpuzzle.Load(t, classic), "plan", strings.NewReader("Sheet 2. Late, sorry.\n\n1. CC\n2. C\n\nBest wishes,\nAda Byron"))
	if err != nil || len(a.Plan) != 2 || a.PassedOver != 3 {
		t.Errorf("got %+v, %v; want 2 crossings and 3 lines", a, err)
	}
}

func TestReadPlanAsSavedOnWindows(t *testing.T) {
	p, text := testpuzzle.Load(t, classic), "1. MC →\r\n2. M ←\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{text, "\ufeff" + text, wide, "1.\u00a0MC\r2. M\r"} {
		if plan, err := readPlan(p, saved); err != nil || brief(p, plan) != "MC>right M>left" {
			t.Errorf("%q: got %q, %v", saved, brief(p, plan), err)
		}
	}
}

func TestReplayNamesTheFault(t *testing.T) {
	for _, test := range []struct {
		puzzle, text string
		step         int
		kind         puzzle.FaultKind
	}{
		{classic, "MC, M, MM", 3, puzzle.BrokenRule},
		{classic, "CCC", 1, puzzle.TooMany},
		{classic, "M2C1", 1, puzzle.TooMany},
		{classic, "MMMCCC", 1, puzzle.TooMany},
		{classic, "CCC\nCC\nCCC\nC\nMMM", 1, puzzle.TooMany},
		{"actors-agents", `moves = [["A_1","a_1"],[],["A_2","a_2"]]`, 2, puzzle.TooFew},
		{classic, "MC\nM\nMM\nI got stuck here, sorry", 3, puzzle.BrokenRule},
		{classic, "CC, M", 2, puzzle.Absent},
		{classic, "| Boat | Action |\n|-|-|\n| left | CC |\n| right | M |\n| left | CC |\n| right | C |", 2, puzzle.Absent},
		{classic, "CC ->; C <-; CC ->; MM <-", 4, puzzle.Absent},
		{"bridge", "W1 and W2\nW1 and W4\nW3 and W4\nW2\nW1 and W2", 2, puzzle.Absent},
		{classic, "CC\nM\nMM\nMM\nCC", 2, puzzle.Absent},
		{couples, "(1,1,1,1,1,1,L)\n(0,1,1,1,1,1,R)", 1, puzzle.BrokenRule},
		{classic, "CC ->\n<- C\n<- C", 3, puzzle.BoatElsewhere},
		{classic, "(3,3,L) (3,1,R) (3,0,L)", 2, puzzle.BoatElsewhere},
		{classic, "(3,3,L) (3,3,R)", 1, puzzle.TooFew},
		{goat, "goat", 1, puzzle.NoRower},
		{island, "CC -> right", 1, puzzle.NoRoute},
		{"heavy-family", "man and woman", 1, puzzle.TooHeavy},
	} {
		p := testpuzzle.Load(t, test.puzzle)
		plan, err := readPlan(p, test.text)
		if run := proof.Replay(p, plan); err != nil || run.Fault == nil || run.Legal+1 != test.step || run.Fault.Kind != test.kind || run.Complete {
			t.Errorf("%q: got %+v, %v; want fault %d at step %d", test.text, run, err, test.kind, test.step)
		}
	}
}

func TestPlanLimits(t *testing.T) {
	for spec, text := range map[string]string{
		classic:                         strings.Repeat(" ", 32<<20+1),
		"jealous-husbands couples=1000": strings.Repeat("W1\n", 15_000),
		goat:                            strings.Repeat("(", 3<<20),
		"actors-agents n=1000":          strings.Repeat("boat: left\n", 30_000),
	} {
		_, err := readPlan(testpuzzle.Load(t, spec), text)
		if _, ok := errors.AsType[*puzzle.LimitError](err); !ok {
			t.Errorf("%s: got %v; want a limit", spec, err)
		}
	}
}

// Whatever is read must fit the puzzle, and must read back from its own JSON.
func FuzzReadPlan(f *testing.F) {
	var puzzles []*puzzle.Puzzle
	for i, test := range readable {
		puzzles = append(puzzles, testpuzzle.Load(f, test.puzzle))
		for _, text := range test.texts {
			f.Add(uint8(i), text)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		p := puzzles[int(which)%len(puzzles)]
		plan, err := readPlan(p, text)
		if err != nil {
			return
		}
		if fault := proof.Replay(p, plan).Fault; fault != nil && fault.Kind == puzzle.Malformed {
			t.Fatalf("read a malformed plan: %v", plan)
		}
		var crossings []string
		for _, c := range plan {
			crossings = append(crossings, string(p.AppendCrossing(nil, c)))
		}
		again, err := readPlan(p, `{"plan":[`+strings.Join(crossings, ",")+"]}")
		if err == nil && brief(p, again) != brief(p, plan) {
			t.Fatalf("read %v, then %v", plan, again)
		}
	})
}
