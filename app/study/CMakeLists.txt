nq_add_library(study Core
    answer_wording bookmarks conflict_history diagnosis file_version files gallery growth listing
    prediction puzzle race reach reading recovery_copy saved_run text_review tree_model tree_walk
    verdict workspace)
target_link_libraries(nq_study PUBLIC nq_playback nq_positions)
nq_add_resources(nq_study listings *.txt)
