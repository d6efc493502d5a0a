package proof_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rivercross/examples"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

// load takes a built-in's name and settings, or a puzzle's text.
func load(t testing.TB, spec string) *puzzle.Puzzle {
	t.Helper()
	words := strings.Fields(spec)
	p, err := examples.Load(words[0], words[1:]...)
	if strings.Contains(spec, ":") {
		p, err = puzzle.Parse("test.yaml", []byte(spec))
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// brief writes a plan as "MC>right M>left".
func brief(p *puzzle.Puzzle, plan puzzle.Plan) string {
	var list []string
	for _, c := range plan {
		list = append(list, strings.ReplaceAll(p.Symbols(c.Load), " ", "")+">"+p.Places[c.To])
	}
	return strings.Join(list, " ")
}

const (
	classic = "missionaries"
	goat    = "wolf-goat-cabbage"
	couples = "jealous-husbands"
	island  = "missionaries-island"
	apes    = "{cast: {ape: 1, monkeys: 2}, boat: 2}"
	awkward = "{cast: {big bad wolf: 1, jack-in-the-box: 2, 羊: 2}, boat: 3, places: [old town, new town]}"
)

var readable = []struct {
	puzzle, want string
	texts        []string
}{
	{classic, "MC>right M>left CC>right", []string{
		"MC\nM\nCC\n", "MC, M, CC", "MC; M; CC;", "mc,m,cc", "1M 1C\n1M\n2C", "1M1C\n1M0C\n0M2C", "M1C1\nM1\nC2", "M C\nM\nC C", "M, C; M; C, C",
		"1 M, 1 C\n1 M\n2 C", "M=1, C=1\nM=1, C=0\nM=0, C=2", "MC -> M -> CC", "[MC, M, CC]", `["MC", "M", "CC"]`, "(MC) , (M), (CC)",
		"# mine\n\n1. MC # both\n2) M\n3: CC", "1. MC 2. M 3. CC", "1 MC\n2 M\n3 CC", "1.MC\n(2) M\nCC", "- MC\n* M\n• CC", "Plan: MC, M, CC.",
		"Step 1: MC\nStep 2:\nM\n**Step 3:** `CC`", "MC ->\n<- M\nCC ->", "→ MC\n← M\n→ CC", "MC ->\nM ->\nCC ->", "MC -> right\nM -> left\nCC -> R",
		"L->R: MC\nR->L: M\nL->R: CC", "left to right: MC\nright to left: M\nCC from left to right",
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
	}},
	{classic, "", []string{"", "moves = []", `{"plan": null}`, "(3,3,L)"}},
	{classic, "CC>right", []string{"2 cannibals", "CC", "1. CC", "two cannibals (CC)", "both cannibals"}},
	{classic, "CC>right C>left C>left", []string{"CC\nC returns\nC returns", "CC ->\n<- C\n<- C"}},
	{goat, "FG>right F>left FW>right", []string{
		"Farmer and goat\nfarmer\nfarmer, wolf", "farmer, goat; farmer; farmer, wolf", "FG, F, FW", "farmer and goat, farmer, farmer & wolf",
		"1. The farmer takes the goat across the river, leaving the wolf and the cabbage.\n2. He returns alone.\n3. He takes the wolf over.",
		"Farmer takes the goat to the far bank\nFarmer rows to the starting side\nFarmer takes the wolf to the right side of the river",
		"Take the goat across\nGo back empty-handed\nBring the wolf", "farmer (with goat)\nfarmer (back)\nFarmer crosses with the wolf",
		"Take the goat over. Then:\n- Return\n- Take the wolf", "Move #1: FG\nMove #2: F # alone\nMove #3: FW", "farmer、goat\nfarmer\nfarmer、wolf",
		"1. FG\n  - Left: wolf, cabbage\n  - Right: farmer, goat\n2. F (the goat stays on the right bank)\n3. FW (C | FWG)\nThat takes 3 crossings.",
		"| Step | Action | Cargo | Right bank |\n|-|-|-|-|\n| 1 | Farmer crosses | goat | F G |\n| 2 | Farmer returns | - | G |\n| 3 | Farmer crosses | wolf | FWG |",
		"The wolf cannot go first.\n1. FW\n2. F\nNo: the goat eats the cabbage. Again.\nmoves = [['F','G'],['F'],['F','W']]\nDone!",
		"1 farmer goat\n2 farmer\n3 farmer wolf", "[state(w,w,w,w), state(e,w,e,w), state(w,w,e,w), state(e,e,e,w)]",
	}},
	{goat, "G>right", []string{"goat", "The goat crosses"}},
	{couples, "W1W2>right W2>left H1W1>right", []string{
		"wife[1] wife[2]\nwife 2\nH1 W1", "W1W2, W_2, H_1 W_1", "wives 1 and 2\nwife2\nhusband 1 and wife 1", "w1 w2; $W_{2}$; H₁ + W₁",
		"1. wife 1, wife 2\n2. wife 2\n3. Husband 1, Wife 1",
	}},
	{"actors-agents", "A2a2>right A2>left", []string{
		`moves = [["A_2","a_2"],["A_2"]]`, `[["A_2","a_2"],["A_2"]]`, `{"moves": [["A_2","a_2"],["A_2"]]}`, "A2 a2\nA2", "agent 2 and actor 2\nAgent 2",
		"It takes few moves:\n```python\nmoves = [\n  [\"A_2\", \"a_2\"],  # over [1]\n  [\"A_2\"]  # back\n]\n```\nSo moves = [['a_2','A_2'],['A_2']].",
	}},
	{"bridge", "W1W2>right W1>left W3W4>right", []string{
		"W1 W2\nW1\nW3 W4", "1 2\n1\n3 4", "1 and 2 cross (2 minutes)\n1 returns: 1 min\n5 and 10 cross (13)", "[[1,2],[1],[5,10]]", "1,2; 1; 5,10", "1+2, 1, 5+10",
	}},
	{island, "MC>island M>left", []string{"MC -> island\nM -> left", "MC -> Island, M to the left bank", `moves = [["M","C","-> island"],["M","-> left"]]`, "4,4/0,0,L 3,3/1,1,I 4,3/0,1,L"}},
	{"lift", "C1>2 G1C1>3", []string{"C1\nG1 C1 -> 3", "chip 1 to floor 2\ngenerator 1 and chip 1 from 2 to 3"}},
	{awkward, "BJJ>new town 羊>old town", []string{"big bad wolf and 2 jack-in-the-box -> new town\n1 羊"}},
}

func TestReadPlan(t *testing.T) {
	for _, test := range readable {
		p := load(t, test.puzzle)
		for _, text := range test.texts {
			plan, err := proof.ReadPlan(p, "plan", strings.NewReader(text))
			if got := brief(p, plan); err != nil || got != test.want {
				t.Errorf("%q: got %q, %v; want %q", text, got, err, test.want)
			}
		}
	}
}

func TestReadPlanRefuses(t *testing.T) {
	for _, test := range []struct{ puzzle, text, want string }{
		{classic, "MC\nM\n2 canibals", `plan:3:1: in "2 canibals"|did you mean cannibals`},
		{classic, "MC M CC", "two ways|one crossing, of 2 missionaries and 3 cannibals|several crossings: MC; M; CC"},
		{classic, "MC, M\nCC, C", "two ways"},
		{classic, "M2C", "two ways|1 missionary and 2 cannibals|2 missionaries and 1 cannibal"},
		{classic, "the cannibals cross", "two ways|1 cannibal|3 cannibals"},
		{classic, "1 M\n2 C", "two ways|takes 1 cannibal|takes 2 cannibals"},
		{classic, "1. CC\ntwo cannibals cross\n2. C", "two ways|a remark on a crossing"},
		{classic, "1. CC\n2. C\nThen the cannibals paddle off.", "cannibals"},
		{classic, "1. CC\n2. C\nXYZ", "XYZ"},
		{classic, "CC\nXYZ\nC", `"XYZ" is not understood`},
		{classic, "CC\nMC; M", "may change the plan"},
		{classic, "CC\n2 missionaries cross and 1 cannibal returns", "may change the plan"},
		{classic, "CC\nM -> C", "after the arrow"},
		{classic, "CC\nM (C)", "two ways"},
		{classic, "CC,,C", "nobody is named"},
		{classic, "99999999999999999999 cannibals", "number"},
		{classic, "(0,2,R) (0,1,L)", "does not begin at the start"},
		{classic, "(3,3,L) (3,1,R) (3,2) (3,0,R)", "not a state"},
		{classic, "(3,3,L) (3,1,R) (3 2 L) (3,0,R)", "other than states"},
		{classic, "moves = [['C','C']]\nmoves = [['M','C']]", "two ways|line 1|line 2"},
		{classic, "moves = [['C','C']", "not closed"},
		{classic, `{"plan": [{"load": {"wolf": 1}}]}`, `no "wolf"`},
		{classic, `{"plan": [{"load": {"cannibals": -1}}]}`, "not a count"},
		{classic, `{"plan": [{"load": {"cannibals": 1, "cannibals": 2}}]}`, "duplicate"},
		{classic, `{"solvable": true}`, `no "plan"`},
		{goat, "farmer, goat", "two ways|one crossing, of farmer and goat|several crossings: F; G"},
		{goat, "The farmer takes the goat and leaves the wolf", `"leaves" is not understood`},
		{goat, "The farmer crosses without the goat", `"without" is not understood`},
		{goat, "FG\nThe farmer takes the goat across and back", "may change the plan"},
		{goat, "FG\nfarmer and goat across, wolf back", "may change the plan"},
		{couples, "W1 W4", "W4"},
		{couples, "wife 4", "no wife 4"},
		{couples, "two wives", "which wife"},
		{"bridge times=2,3,4", "2 3\n2", "two ways|numbers as times"},
		{"bridge times=1,1,2", "1 2\n1", "two ways"},
		{island, "MC -> island\nM", "crossing 2 does not say where"},
		{apes, "A monkey crosses", "two ways"},
	} {
		_, err := proof.ReadPlan(load(t, test.puzzle), "plan", strings.NewReader(test.text))
		for want := range strings.SplitSeq(test.want, "|") {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v; want an error with %q", test.text, err, want)
			}
		}
	}
}

// Each text would be another plan if the words that the error quotes were dropped.
func TestReadPlanDropsNothing(t *testing.T) {
	for _, test := range []struct{ puzzle, text, want string }{
		{goat, "FG\nThe farmer returns (the goat is still aboard)", "the goat is still aboard"},
		{goat, "FG\nRow back, leaving with the goat", "leaving with the goat"},
		{goat, "FG\nRow back, leaving the wolf", "disagrees"},
		{goat, "FG\nRow back. The goat's coming along.", "goat's coming along"},
		{goat, "FG\nRow back (it comes too)", "it comes too"},
		{goat, "FG (and return)\nFW", "and return"},
		{goat, "FG\nF\nLeft: farmer, wolf, goat, cabbage", "disagrees"},
		{goat, "The wolf is rowed over to begin with:\n- F\n- FG", "wolf"},
		{goat, "Take the wolf over.\n1. FG\n2. F", "has no number"},
		{goat, "1. FG\n2. F\n  - with the goat", "has no number"},
		{goat, "1. FG\nAfter that he paddles home.", "paddles"},
		{goat, "| Move | Notes |\n|-|-|\n| FG | |\n| F | goat as well |", "goat as well"},
		{goat, "| Move | Right |\n|-|-|\n| F | farmer, goat |", "disagrees"},
		{goat, "## 1. FG\n## 2. F", "no crossing"},
		{goat, "FG\nF (with the gaot)", "gaot"},
		{goat, "FG (round trip)\nFW", "round trip"},
		{goat, "1. FG\n2.\n3. FW", "step 2"},
		{classic, "CC\nC\nand so on", "and so on"},
		{classic, "Loop:\n- CC\n- C", "Loop"},
		{classic, "| Move |\n|-|\n| canibals |\n| C |", "canibals"},
		{"bridge", "W1 W2\nW1 returns (2)", "neither"},
		{classic, "CC (2 trips)\nC", "2 trips"},
		{classic, "CC (2x)\nC", "2x"},
		{classic, "CC [three times]\nC", "three times"},
		{classic, "1. CC\n2. C\nDo that again.", "Do that again"},
		{classic, "1. CC\n2. C\n...\n11. CC", "..."},
		{classic, "CC\nRemaining: 3M 1C", "Remaining"},
		{classic, "CC -> (3,2,R)\nC", "disagrees"},
		{classic, "| Move | Count |\n|-|-|\n| C | 2 |", "Count: 2"},
		{classic, "(3,3,L) (3,1,R) (3,2,L)\nand repeat", "other than states"},
		{classic, "1. MC\n2. M\n\n1. CC\n2. C", "the plan at line 4"},
		{classic, "MC\nM\nA better answer:\nCC\nC", "the plan at line 4"},
		{classic, "```\nMC\nM\n```\nCC\nC", "the plan at line 5"},
		{classic, "Like moves = [['M','C']]. Mine:\nCC\nC", "two ways"},
		{classic, "CC\nC\nmoves = [['M','C']]", "two ways"},
		{classic, "moves = [['M','C'],['M']] * 2", "2"},
		{classic, "(0,2) (0,1)", "names or symbols"},
	} {
		plan, err := proof.ReadPlan(load(t, test.puzzle), "plan", strings.NewReader(test.text))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, %v; want an error with %q", test.text, plan, err, test.want)
		}
	}
}

func TestReadPlanAsSavedOnWindows(t *testing.T) {
	p, text := load(t, classic), "1. MC →\r\n2. M ←\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{text, "\ufeff" + text, wide, "1.\u00a0MC\r2. M\r"} {
		if plan, err := proof.ReadPlan(p, "plan", strings.NewReader(saved)); err != nil || brief(p, plan) != "MC>right M>left" {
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
		{classic, "CC, M", 2, puzzle.Absent},
		{classic, "CC ->\n<- C\n<- C", 3, puzzle.BoatElsewhere},
		{classic, "(3,3,L) (3,1,R) (3,0,L)", 2, puzzle.BoatElsewhere},
		{classic, "(3,3,L) (3,3,R)", 1, puzzle.TooFew},
		{goat, "goat", 1, puzzle.NoRower},
		{island, "CC -> right", 1, puzzle.NoRoute},
		{"heavy-family", "man and woman", 1, puzzle.TooHeavy},
	} {
		p := load(t, test.puzzle)
		plan, err := proof.ReadPlan(p, "plan", strings.NewReader(test.text))
		if run := proof.Replay(p, plan); err != nil || run.Fault == nil || run.Legal+1 != test.step || run.Fault.Kind != test.kind || run.Complete {
			t.Errorf("%q: got %+v, %v; want fault %d at step %d", test.text, run, err, test.kind, test.step)
		}
	}
}

func TestPlanLimits(t *testing.T) {
	for spec, text := range map[string]string{
		classic:                         strings.Repeat(" ", 32<<20+1),
		"jealous-husbands couples=1000": strings.Repeat("W1\n", 20_000),
		goat:                            strings.Repeat("(", 200_000),
	} {
		_, err := proof.ReadPlan(load(t, spec), "plan", strings.NewReader(text))
		if _, ok := errors.AsType[*puzzle.LimitError](err); !ok {
			t.Errorf("%s: got %v; want a limit", spec, err)
		}
	}
}

// Whatever is read must fit the puzzle, and must read back from its own JSON.
func FuzzReadPlan(f *testing.F) {
	var puzzles []*puzzle.Puzzle
	for i, test := range readable {
		puzzles = append(puzzles, load(f, test.puzzle))
		for _, text := range test.texts {
			f.Add(uint8(i), text)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		p := puzzles[int(which)%len(puzzles)]
		plan, err := proof.ReadPlan(p, "plan", strings.NewReader(text))
		if err != nil {
			return
		}
		if fault := proof.Replay(p, plan).Fault; fault != nil && fault.Kind == puzzle.Malformed {
			t.Fatalf("read a malformed plan: %v", plan)
		}
		again, err := proof.ReadPlan(p, "plan", strings.NewReader(`{"plan":`+string(p.AppendPlan(nil, plan))+"}"))
		if err == nil && brief(p, again) != brief(p, plan) {
			t.Fatalf("read %v, then %v", plan, again)
		}
	})
}
