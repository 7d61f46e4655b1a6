// Package jstypes keeps the JSDoc types of a page equal to the Go types that are sent to it as JSON.
// Only tests import it.
package jstypes

import (
	"encoding"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update-types", false, "rewrite the page's types from Go's")

// Check fails unless a file declares the types of some values, and the structs that they reach.
// With -update-types it writes the file.
func Check(t *testing.T, path string, values ...any) {
	t.Helper()
	d := declarations{t, map[string]reflect.Type{}, map[string]string{}}
	for _, value := range values {
		d.typeOf(reflect.TypeOf(value))
	}
	want := "// Code generated from Go's types by \"go test -run Types -update-types\". DO NOT EDIT.\n\n"
	for _, name := range slices.Sorted(maps.Keys(d.bodies)) {
		want += fmt.Sprintf("/** @typedef {%s} %s */\n", d.bodies[name], name)
	}
	want += "\nexport {};\n"
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is stale: run this test with -update-types", path)
	}
}

// declarations are the named structs met so far, by their names in JavaScript.
type declarations struct {
	t      *testing.T
	types  map[string]reflect.Type
	bodies map[string]string
}

// typeOf takes slices and maps to be never nil.
func (d declarations) typeOf(of reflect.Type) string {
	switch kind := of.Kind(); {
	case kind == reflect.Pointer:
		return "(" + d.typeOf(of.Elem()) + " | null)"
	case kind == reflect.String, of.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Interface:
		return "unknown"
	case kind == reflect.Slice:
		return d.typeOf(of.Elem()) + "[]"
	case kind == reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{d.typeOf(of.Elem())}, of.Len()), ", ") + "]"
	case kind == reflect.Map:
		return "Record<" + d.typeOf(of.Key()) + ", " + d.typeOf(of.Elem()) + ">"
	case kind == reflect.Struct:
		return d.declare(of)
	}
	return "number"
}

func (d declarations) declare(of reflect.Type) string {
	if of.Name() == "" {
		return d.body(of)
	}
	name := strings.ToUpper(of.Name()[:1]) + of.Name()[1:]
	if known, met := d.types[name]; !met {
		d.types[name] = of
		d.bodies[name] = d.body(of)
	} else if known != of {
		d.t.Errorf("%v and %v would both be %s", known, of, name)
	}
	return name
}

func (d declarations) body(of reflect.Type) string {
	var embedded, properties []string
	for field := range of.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && name == "" {
			embedded = append(embedded, d.typeOf(field.Type))
			continue
		} else if name == "-" || !field.IsExported() {
			continue
		} else if name == "" {
			name = field.Name
		}
		if strings.Contains(options, "omit") {
			if name += "?"; field.Type.Kind() == reflect.Pointer {
				field.Type = field.Type.Elem()
			}
		}
		properties = append(properties, name+": "+d.typeOf(field.Type))
	}
	return strings.Join(append(embedded, "{ "+strings.Join(properties, ", ")+" }"), " & ")
}
