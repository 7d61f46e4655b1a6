// Package problems lists the problems that sangeo knows. A new problem is a folder here and a
// line in All.
package problems

import (
	"sangeo/internal/problem"
	"sangeo/internal/problems/adultshark"
	"sangeo/internal/problems/artistry"
	"sangeo/internal/problems/babyshark"
	"sangeo/internal/problems/battleground"
	"sangeo/internal/problems/blizzard"
	"sangeo/internal/problems/bread"
	"sangeo/internal/problems/bricks"
	"sangeo/internal/problems/charging"
	"sangeo/internal/problems/firestorm"
	"sangeo/internal/problems/fishingking"
	"sangeo/internal/problems/fugitive"
	"sangeo/internal/problems/hideandseek"
	"sangeo/internal/problems/knights"
	"sangeo/internal/problems/magicforest"
	"sangeo/internal/problems/mazerunner"
	"sangeo/internal/problems/medusa"
	"sangeo/internal/problems/microbes"
	"sangeo/internal/problems/pinball"
	"sangeo/internal/problems/raindance"
	"sangeo/internal/problems/rudolph"
	"sangeo/internal/problems/ruins"
	"sangeo/internal/problems/sharkclone"
	"sangeo/internal/problems/sharkelementary"
	"sangeo/internal/problems/sharkfireball"
	"sangeo/internal/problems/sharkmiddle"
	"sangeo/internal/problems/sharktornado"
	"sangeo/internal/problems/stemcells"
	"sangeo/internal/problems/swimfinal"
	"sangeo/internal/problems/tailcatch"
	"sangeo/internal/problems/teenshark"
	"sangeo/internal/problems/treekill"
	"sangeo/internal/problems/turrets"
	"sangeo/internal/problems/unknownspace"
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
	fugitive.Problem,
	microbes.Problem,
	swimfinal.Problem,
	charging.Problem,
	pinball.Problem,
	stemcells.Problem,
	bricks.Problem,
	adultshark.Codetree,
	firestorm.Codetree,
	sharkmiddle.Codetree,
	raindance.Codetree,
	blizzard.Codetree,
	sharkclone.Codetree,
	hideandseek.Problem,
	artistry.Problem,
	tailcatch.Problem,
	treekill.Problem,
	battleground.Problem,
	bread.Problem,
	turrets.Problem,
	mazerunner.Problem,
	knights.Problem,
	rudolph.Problem,
	ruins.Problem,
	magicforest.Problem,
	unknownspace.Problem,
	medusa.Problem,
}
