package snapshot

import (
	"encoding/hex"
	"errors"
	"strconv"
	"strings"
)

// ErrGarbled is a recording that does not follow its format.
var ErrGarbled = errors.New("the recording is garbled")

// DecodeSites reads what an instrumenter wrote: a line "LINE LASTLINE FUNCTION" for each site, in
// order of ID.
func DecodeSites(table string) (sites []Site, err error) {
	for line := range strings.Lines(table) {
		d := decoder{rest: strings.TrimSpace(line)}
		sites = append(sites, Site{ID: len(sites), Line: d.number(d.word()), LastLine: d.number(d.word()), Function: d.word()})
		if d.garbled {
			return nil, ErrGarbled
		}
	}
	return sites, nil
}

// Decode reads what the recorder in a Python or Java program wrote. Each line is a snapshot,
// "SITE VISIT" and then "NAME VALUE" for each changed variable, or else "cut". A value is one of:
//
//	-12            a number
//	t6869          text, as UTF-8 in hexadecimal
//	n              nothing
//	l2 A B         a list of two values; s for a set
//	m2 K L A B     a map, its keys first; o for an object, whose keys are text
//	=              the item or key that was at this place when the variable was last recorded
//
// A capital letter marks a container as cut. Values share the items that have not changed, so
// they must not be altered.
func Decode(text string, sites []Site) (*Recording, error) {
	recording, last := &Recording{}, map[string]Value{}
	for line := range strings.Lines(text) {
		line, whole := strings.CutSuffix(line, "\n")
		if line == "cut" || !whole { // the latter if the program was killed as it wrote
			recording.Cut = true
			break
		}
		d := decoder{rest: line}
		id, visit := d.number(d.word()), d.number(d.word())
		var changed []Variable
		for d.rest != "" && !d.garbled {
			name := d.word()
			value := d.value(last[name])
			last[name] = value
			changed = append(changed, Variable{Name: name, Value: value})
		}
		if d.garbled || id < 0 || id >= len(sites) {
			return nil, ErrGarbled
		}
		recording.Snapshots = append(recording.Snapshots, Snapshot{Site: sites[id], Visit: visit, Changed: changed})
	}
	return recording, nil
}

// A decoder reads the words of one line.
type decoder struct {
	rest    string
	garbled bool
}

func (d *decoder) word() (word string) {
	word, d.rest, _ = strings.Cut(d.rest, " ")
	return word
}

func (d *decoder) number(word string) int {
	number, err := strconv.Atoi(word) // the largest or smallest int if it is out of range
	d.garbled = d.garbled || errors.Is(err, strconv.ErrSyntax)
	return number
}

func (d *decoder) value(old Value) Value {
	word := d.word()
	if word == "" {
		d.garbled = true
		return Value{}
	}
	switch word[0] {
	case 'n':
		return Value{}
	case 't':
		text, err := hex.DecodeString(word[1:])
		d.garbled = d.garbled || err != nil
		return Value{Kind: Text, Text: string(text)}
	case 'l', 'L':
		return d.container(List, word, old)
	case 's', 'S':
		return d.container(Set, word, old)
	case 'm', 'M':
		return d.container(Map, word, old)
	case 'o':
		return d.container(Object, word, old)
	}
	return Value{Kind: Number, Number: d.number(word)}
}

func (d *decoder) container(kind Kind, word string, old Value) Value {
	count := d.number(word[1:])
	if count < 0 || count > len(d.rest) {
		d.garbled = true
		return Value{}
	}
	v := Value{Kind: kind, Cut: word[0] < 'a'}
	switch kind {
	case Map:
		v.Keys = d.items(count, old.Keys)
	case Object:
		v.Fields = d.fields(count, old.Fields)
	}
	v.Items = d.items(count, old.Items)
	return v
}

func (d *decoder) items(count int, old []Value) []Value {
	items := make([]Value, count)
	for i := range items {
		switch {
		case i >= len(old):
			items[i] = d.value(Value{})
		case d.same():
			items[i] = old[i]
		default:
			items[i] = d.value(old[i])
		}
	}
	return items
}

func (d *decoder) fields(count int, old []string) []string {
	fields := make([]string, count)
	for i := range fields {
		if i < len(old) && d.same() {
			fields[i] = old[i]
		} else {
			fields[i] = d.value(Value{}).Text
		}
	}
	return fields
}

// same takes the next word if it is "=".
func (d *decoder) same() bool {
	return strings.HasPrefix(d.rest, "=") && d.word() == "="
}
