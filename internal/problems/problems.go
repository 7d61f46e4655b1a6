// Package problems lists the problems that sangeo knows. A new problem is a folder here and a
// line in All.
package problems

import (
	"sangeo/internal/problem"
	"sangeo/internal/problems/adultshark"
	"sangeo/internal/problems/babyshark"
	"sangeo/internal/problems/blizzard"
	"sangeo/internal/problems/firestorm"
	"sangeo/internal/problems/fishingking"
	"sangeo/internal/problems/raindance"
	"sangeo/internal/problems/sharkclone"
	"sangeo/internal/problems/sharkelementary"
	"sangeo/internal/problems/sharkfireball"
	"sangeo/internal/problems/sharkmiddle"
	"sangeo/internal/problems/sharktornado"
	"sangeo/internal/problems/swimfinal"
	"sangeo/internal/problems/teenshark"
)

// All is every problem, in the order in which they are listed.
var All = problem.List{
	babyshark.Problem,
	fishingking.Problem,
	teenshark.Problem,
	adultshark.Problem,
	sharkfireball.Problem,
	sharktornado.Problem,
	firestorm.Problem,
	sharkelementary.Problem,
	sharkmiddle.Problem,
	raindance.Problem,
	blizzard.Problem,
	sharkclone.Problem,
	swimfinal.Problem,
}
