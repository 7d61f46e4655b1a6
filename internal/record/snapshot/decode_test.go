package snapshot

import (
	"errors"
	"math"
	"reflect"
	"testing"
)

func TestDecode(t *testing.T) {
	sites, err := DecodeSites("3 4 \n7 9 이동\n")
	if want := []Site{{0, 3, 4, ""}, {1, 7, 9, "이동"}}; err != nil || !reflect.DeepEqual(sites, want) {
		t.Fatalf("sites %v, %v", sites, err)
	}
	number := func(n int) Value { return Value{Kind: Number, Number: n} }
	list := func(items ...Value) Value { return Value{Kind: List, Items: items} }
	got, err := Decode("0 1 a l2 l1 5 l2 6 7 b M1 t6869 99999999999999999999\n1 1 a l3 = l2 = -8 n\n1 2 c o1 t78 1\n1 3 a l", sites)
	want := &Recording{Cut: true, Snapshots: []Snapshot{
		{sites[0], 1, []Variable{
			{"a", list(list(number(5)), list(number(6), number(7)))},
			{"b", Value{Kind: Map, Cut: true, Keys: []Value{{Kind: Text, Text: "hi"}}, Items: []Value{number(math.MaxInt)}}},
		}},
		{sites[1], 1, []Variable{{"a", list(list(number(5)), list(number(6), number(-8)), Value{})}}},
		{sites[1], 2, []Variable{{"c", Value{Kind: Object, Fields: []string{"x"}, Items: []Value{number(1)}}}}},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestDecodeRefusesWhatIsGarbled(t *testing.T) {
	for _, line := range []string{"", "1 1", "0 x", "0 1 a", "0 1 a l2 1", "0 1 a l1 =", "0 1 a l-1", "0 1 a l999999999999 1", "0 1 a tz"} {
		if _, err := Decode(line+"\n", []Site{{}}); !errors.Is(err, ErrGarbled) {
			t.Errorf("%q: %v", line, err)
		}
	}
}
