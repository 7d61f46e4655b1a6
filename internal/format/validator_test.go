package format_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sangeo/internal/format"
	"sangeo/internal/format/validator"
	"sangeo/internal/scan"
)

// slip changes, drops or doubles one character of an input.
func slip(input string, rng *rand.Rand) string {
	letters := []rune(input)
	at := rng.IntN(len(letters))
	switch rng.IntN(8) {
	case 0:
		letters = slices.Delete(letters, at, at+1)
	case 1:
		letters = slices.Insert(letters, at, letters[at])
	default:
		for letters[at] <= ' ' {
			at = rng.IntN(len(letters))
		}
		if other := letters[rng.IntN(len(letters))]; other > ' ' {
			letters[at] = other
		} else {
			letters[at] = rune(strconv.Itoa(rng.IntN(10))[0])
		}
	}
	return string(letters)
}

func isExactlyValid(f *format.Format, input string) bool {
	in, broken, err := f.Read(scan.NewReader([]byte(input), 1, f.Alphabet()))
	return err == nil && broken == nil && in.String() == input
}

func TestThePythonValidatorAgrees(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip(err)
	}
	eachStored(t, func(t *testing.T, s stored, f *format.Format) {
		var inputs []string
		for _, file := range s.inputs {
			inputs = append(inputs, string(file.Data))
		}
		rng := rand.New(rand.NewPCG(1, 2))
		for _, in := range draws(t, f, format.Tiny, 30) {
			inputs = append(inputs, in.String(), slip(in.String(), rng), slip(in.String(), rng), slip(in.String(), rng))
		}
		job, _ := json.Marshal(map[string]any{"validator": validator.Python(f.Spec, ""), "inputs": inputs})
		var complaints strings.Builder
		command := exec.CommandContext(t.Context(), python, "testdata/validate.py")
		command.Stdin, command.Stderr = bytes.NewReader(job), &complaints
		output, err := command.Output()
		var codes []int
		if err != nil || json.Unmarshal(output, &codes) != nil || len(codes) != len(inputs) {
			t.Fatalf("%v: %s\n%s", err, output, complaints.String()[max(complaints.Len()-600, 0):])
		}
		for i, input := range inputs {
			if want := map[bool]int{true: 42, false: 43}[isExactlyValid(f, input)]; codes[i] != want {
				t.Errorf("exit code %d, not %d, for\n%s", codes[i], want, input)
			}
		}
	})
}
