// Package problems lists the problems that sangeo knows. A new problem is a folder here and a
// line in All.
package problems

import (
	"sangeo/internal/problem"
	"sangeo/internal/problems/adultshark"
	"sangeo/internal/problems/sharkclone"
	"sangeo/internal/problems/swimfinal"
)

// All is every problem, in the order in which they are listed.
var All = problem.List{
	adultshark.Problem,
	sharkclone.Problem,
	swimfinal.Problem,
}
