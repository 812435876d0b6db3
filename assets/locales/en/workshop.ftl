## Publishing a level

publish_unnamed_title = Give it a name first
publish_unnamed_text = A published level keeps its name for good. In the editor, click the name at the top.
publish_unfinished_title = Finish it first
publish_unfinished_text = A level is published with a run of yours that finishes it as it is now. A test, a practice or a slowed run doesn't count.
publish_title = Publish this level?
publish_local_text = No server is chosen, so { $level } would be published only on this computer. To reach friends, join a server in Settings, or save it as a file.
publish_text = Everyone on { $host } can then race { $level }, with your { $time } on its leaderboard. Its course and its name never change afterwards.
publish_agree = Publish
publish_waiting = Publishing
publish_failed = The level wasn't published
publish_done_title = Published as { $id }
publish_done_text = That is its ID. Friends on this server can open it under My levels.
publish_again_title = Already published as { $id }
publish_again_text = This course is there already, under the name { $level }. Your run is on its leaderboard. Friends on this server can open it under My levels.
publish_copy_id = Copy ID
