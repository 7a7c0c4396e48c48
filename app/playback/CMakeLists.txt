nq_add_library(playback Core
    channel failure finder line_narration metronome moment narration numbers player playhead script
    solver_worker target timeline wording)
target_link_libraries(nq_playback PUBLIC nq_solver)
