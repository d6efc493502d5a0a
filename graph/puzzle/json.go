package puzzle

import (
	"encoding/json"
	"strconv"
)

// AppendParty appends a party as JSON, in cast order and without those who are
// absent: {"missionaries":1,"wife[2]":1}.
func (p *Puzzle) AppendParty(text []byte, party Party) []byte {
	text = append(text, '{')
	for group, n := range party {
		if n != 0 {
			text = append(appendString(comma(text), p.Groups[group].Name), ':')
			text = strconv.AppendInt(text, int64(n), 10)
		}
	}
	return append(text, '}')
}

// AppendState appends a state as JSON: {"boat":"left","at":{"left":{...},"right":{...}}},
// and then any "memory":{"hour":2,"trips[1]":0}.
func (p *Puzzle) AppendState(text []byte, s State) []byte {
	return append(p.AppendStateFields(append(text, '{'), s), '}')
}

// AppendStateFields is AppendState without the outer braces, for an object that
// has further fields.
func (p *Puzzle) AppendStateFields(text []byte, s State) []byte {
	text = appendString(append(text, `"boat":`...), p.Places[s.Boat])
	text = append(text, `,"at":{`...)
	for place, party := range s.At {
		text = append(appendString(comma(text), p.Places[place]), ':')
		text = p.AppendParty(text, party)
	}
	if s.Memory != nil {
		text = append(text, `},"memory":{`...)
	}
	for slot, value := range s.Memory {
		text = append(appendString(comma(text), p.memoryNames[slot]), ':')
		text = strconv.AppendInt(text, int64(value), 10)
	}
	return append(text, '}')
}

// AppendCrossing appends a crossing as JSON: {"from":"left","to":"right","load":{...},"cost":1}.
func (p *Puzzle) AppendCrossing(text []byte, c Crossing) []byte {
	text = appendString(append(text, `{"from":`...), p.Places[c.From])
	text = appendString(append(text, `,"to":`...), p.Places[c.To])
	text = p.AppendParty(append(text, `,"load":`...), c.Load)
	return append(c.Cost.Append(append(text, `,"cost":`...)), '}')
}

// comma appends a comma unless an object has just been opened.
func comma(text []byte) []byte {
	if text[len(text)-1] == '{' {
		return text
	}
	return append(text, ',')
}

// appendString appends a JSON string. Nearly all names need no escapes, and
// they are written millions of times.
func appendString(text []byte, s string) []byte {
	for i := range len(s) {
		if c := s[i]; c <= '\\' && (c < ' ' || c == '"' || c == '\\' || c == '<') { // a small letter takes one test
			quoted, _ := json.Marshal(s) // a string can't fail
			return append(text, quoted...)
		}
	}
	return append(append(append(text, '"'), s...), '"')
}
