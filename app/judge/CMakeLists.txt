nq_add_library(judge Core built_program judgement launch_runner notebook source
    folders/file_graph folders/folder_listing folders/folder_program folders/project folders/project_outline
    launch/call_graph launch/entries launch/input_and_output launch/launch
    launch/outline launch/paste_repair launch/purpose
    tasks/task tasks/task_file tasks/written_call
    verdicts/call_verdict verdicts/failure_classifier verdicts/result_judge verdicts/result_reader
    verdicts/result_text verdicts/trial)
target_link_libraries(nq_judge PUBLIC nq_answers nq_confinement nq_languages)
nq_add_resources(nq_judge tasks *.json *.tsv *.txt)
