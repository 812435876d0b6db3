## Statistics, and how far an achievement has got

progress_kilometres = { $amount } km
progress_minutes = { $amount } min
progress_seconds = { $amount } s
# $target has its unit, if there is one: "12 / 200 km".
progress_tally = { $count } / { $target }
progress_best_time = Best { $time }
progress_no_time = No time yet

## What is wrong with a file. These become the $cause of other messages, as do the system's own words.

progress_at_path = { $path }: { $cause }
progress_disk_full = the disk is full
progress_not_unaided = Only an unaided run can be a best.

## Errors

progress_system_error = The system said: { $cause }
progress_file_unusable = { $path } can't be used: { $cause }
progress_unreadable = It can't be read: { $cause }
progress_not_saved = Your progress could not be saved. { $cause }
progress_run_not_saved = Your run could not be saved: { $cause }
progress_level_not_saved = Your level could not be saved. { $cause }
progress_ghost_not_saved = The ghost could not be saved. { $cause }
progress_daily_not_saved = The daily race could not be saved. { $cause }
progress_level_not_deleted = The level wasn't deleted. { $cause }
# It couldn't be pinned or unpinned.
progress_ghost_not_removed = The ghost wasn't removed. { $cause }
progress_run_not_moved = The run stays as it was. { $cause }
progress_not_a_ghost = That is neither a file nor a ghost code, which starts with RIS1.
progress_no_level_copy = This game doesn't have { $level } as that ghost flew it.
progress_task_cancelled = It was cancelled.
progress_task_panicked = A fault in the game stopped it.
progress_write_panicked = Something could not be saved. A fault in the game stopped it.

## Problems with saves. $name and $kept_as are the names of files, and $error is one of the errors above.

progress_folder_in_use =
    Another copy of the game is using this data folder. This one will save your best runs, which are paid for at the next start, and nothing else.
progress_folder_unusable = The data folder can't be used, so nothing will be saved. { $cause }
progress_save_missing = { $name } is missing, so its backup is in use.
progress_save_restored =
    { $name } is damaged, so its backup is in use. The damaged file was kept as { $kept_as }. { $cause }
progress_save_begun_again =
    { $name } is damaged, so a new one was begun. The damaged file was kept as { $kept_as }. { $cause }
progress_save_unusable =
    { $name } can't be used and was left as it is. A blank one stands in for now, and won't be saved. { $cause }
progress_runs_unreadable = Your saved runs can't be read. { $cause }
progress_run_unusable = A saved run can't be used, and was left as it is. { $cause }
progress_replays_unreadable = Your replays can't be listed. { $error }
progress_level_changed =
    Another program changed this level while it was open. Yours takes its place, and the other was kept as { $path }.
progress_free_space = { $error }. Free some space, and the game will save by itself.
progress_keeps_trying = { $error }. The game will keep trying while it is open.
progress_not_all_saved = Not everything could be saved in { $path }
