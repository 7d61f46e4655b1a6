package draft

import (
	"slices"
	"strconv"
	"strings"
)

// declare makes a field of each value of some parts, given the single values before them.
func declare(parts []*part, visible []*field) (fields []*field) {
	use := func(s *size, visible []*field) (name *field) {
		if s == nil || s.form == nil {
			return nil
		}
		if visible[s.a].isSize, visible[s.b].isSize = true, true; s.isName() {
			return visible[s.a]
		}
		return nil
	}
	for _, p := range parts {
		rows := use(p.count, visible)
		if p.toEnd {
			p.turns = &field{part: &part{row: &row{}}, isSingle: true, isSize: true, isUnstated: true, countsCases: p.body != nil}
			p.turns.part.fields, fields = []*field{p.turns}, append(fields, p.turns)
		}
		if p.visible = slices.Clip(visible); p.body != nil {
			fields = append(fields, declare(p.body, p.visible)...)
			continue
		}
		r := p.row
		for i := range p.fieldCount() {
			f := &field{part: p, visible: slices.Clip(visible), isSingle: p.isSingle() && i < r.lead, inArray: r.lead <= i && i < r.lead+r.group}
			if p.fields = append(p.fields, f); f.isSingle {
				visible = append(f.visible, f)
			}
		}
		if columns := use(r.length, slices.Concat(p.visible, p.fields)); p.isBoard() {
			p.fields[0].sides = [2]*field{rows, columns}
		}
		fields = append(fields, p.fields...)
	}
	return fields
}

// name gives capitals to sizes and to the first line, as statements do.
func name(layout []*part, fields []*field) {
	taken := map[string]bool{}
	first := layout[0]
	if areCases(layout) {
		first, fields[0].countsCases = layout[1].body[0], true
	} else if first.body != nil {
		first = first.body[0]
	}
	for _, f := range fields {
		choices := "a b c d e f g h p q r s t u v w x y z"
		f.isInHeader = f.isSingle && f.part == first
		switch {
		case f.countsCases:
			choices = "T"
		case f.isUnstated:
			choices = "M K L"
		case f.part.isBoard():
			choices = "board"
		case f.isWord, f.isPacked():
			choices = "word"
		case f.inArray:
			choices = "A B C D E F G"
		case f.isSize, f.isInHeader:
			choices = "N M K L P Q R S U V W"
		}
		for round := 1; f.name == ""; round++ {
			for choice := range strings.FieldsSeq(choices) {
				if round > 1 {
					choice += strconv.Itoa(round)
				}
				if !taken[choice] {
					f.name, taken[choice] = choice, true
					break
				}
			}
		}
	}
}

func (p *part) countText() string {
	if p.count == nil {
		return ""
	}
	return p.count.write(p.visible)
}

func (p *part) lengthText() string {
	if p.row.unstated {
		return ""
	}
	return p.row.length.write(slices.Concat(p.visible, p.fields))
}
