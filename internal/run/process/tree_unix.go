//go:build unix

package process

// descendants lists every process below root, parents first.
func descendants(root int) []int {
	childrenOf := childLister()
	found := childrenOf(root)
	for i := 0; i < len(found); i++ {
		found = append(found, childrenOf(found[i])...)
	}
	return found
}
