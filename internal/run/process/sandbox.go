package process

// A Sandbox confines a host's trees: they read what the user can, write only where it says, and
// have no network where the system can deny it. A nil one confines nothing.
type Sandbox struct {
	Writable []string // folders
	// Builds lets a tree set files' modes and times, as a linker must. Linux cannot tie that to a folder.
	Builds bool
}

// A Setup is what a host is made with, besides its standard streams.
type Setup struct {
	Litter  string // a folder to remove if sangeo dies without closing the host
	Sandbox *Sandbox
	Shared  *Streams // if not nil, a tree can open these by their Paths
}
