// Stands before the learner's source in a recorded build. See recorder.c.
#ifdef __cplusplus
extern "C" {
#endif
char sangeo_anchor = 1; // globals are found by their distance from it
extern char sangeo_state[];
int sangeo_visit(int site, void *frame, ...);
#ifdef __cplusplus
}
#endif

// The arguments after the site are the addresses of the locals in scope.
#define SANGEO_PROBE(site, ...) \
    (void)(sangeo_state[65536 + site] || sangeo_visit(site, __builtin_frame_address(0), ##__VA_ARGS__))
