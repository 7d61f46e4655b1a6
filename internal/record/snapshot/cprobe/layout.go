package cprobe

import (
	"debug/dwarf"
	"encoding/binary"
	"errors"
	"reflect"
)

// anchorName is the global that probe.h defines.
const anchorName = "sangeo_anchor"

// A Layout says where a build keeps its variables, and in what shapes.
type Layout struct {
	sites   []Site
	globals []global
	locals  map[local]*shape
}

// A global is also a static, whether of a class or a function.
type global struct {
	name   string
	shape  *shape
	offset int64 // from the anchor, wherever the program is loaded
}

// ReadLayout reads the debug information of a source that was built with probes at these sites.
func ReadLayout(executable, sourceName string, sites []Site) (*Layout, error) {
	data, err := openDebugInfo(executable)
	if err != nil {
		return nil, err
	}
	u, err := readUnit(data, sourceName)
	if err != nil {
		return nil, err
	}
	l, known, anchor := &Layout{sites: sites, locals: map[local]*shape{}}, shapes{}, int64(0)
	for _, e := range u.entries {
		if e.Tag != dwarf.TagVariable && e.Tag != dwarf.TagFormalParameter || e.Val(dwarf.AttrLocation) == nil || e.inLibrary() {
			continue
		}
		switch address, fixed := e.address(); {
		case !fixed:
			l.addLocal(e, known)
		case e.name() == anchorName:
			anchor = address
		case e.name() != "" && address != 0:
			l.globals = append(l.globals, global{e.fullName(), known.of(e.typeOf()), address})
		}
	}
	if anchor == 0 {
		return nil, errors.New("no debug information")
	}
	for i := range l.globals {
		l.globals[i].offset -= anchor
	}
	return l, nil
}

func (l *Layout) addLocal(e *entry, known shapes) {
	t := e.typeOf()
	if t != nil && (t.Tag == dwarf.TagReferenceType || t.Tag == dwarf.TagRvalueReferenceType) {
		t = t.typeOf() // the probe passes the address of what it refers to
	}
	line, _ := e.number(dwarf.AttrDeclLine)
	key, s := local{e.name(), line}, known.of(t)
	if other, seen := l.locals[key]; seen && !reflect.DeepEqual(other, s) { // as in a template
		s = &shape{}
	}
	l.locals[key] = s
}

// address is where a variable lies, if that is one fixed place.
func (e *entry) address() (address int64, fixed bool) {
	const opAddress = 3
	location, _ := e.Val(dwarf.AttrLocation).([]byte)
	if len(location) != 1+e.unit.addressSize || location[0] != opAddress {
		return 0, false
	}
	return int64(littleEndian(location[1:])), true
}

func (e *entry) fullName() string {
	for scope := e.declaration().parent; scope != nil; scope = scope.parent {
		if scope.Tag != dwarf.TagCompileUnit && scope.name() != "" {
			return scope.name() + "." + e.name()
		}
	}
	return e.name()
}

func littleEndian(data []byte) uint64 {
	var word [8]byte
	copy(word[:], data)
	return binary.LittleEndian.Uint64(word[:])
}
