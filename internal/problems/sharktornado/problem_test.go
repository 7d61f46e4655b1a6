package sharktornado

import (
	"testing"

	"sangeo/internal/problem/problemtest"
)

func TestContract(t *testing.T) { problemtest.Run(t, Problem) }
