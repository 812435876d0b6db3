## The list of the player's own levels, and of published ones

workshop_tab_mine = Mine
workshop_tab_newest = Newest
workshop_tab_popular = Most played
workshop_select = Select
workshop_next_tab = Next tab
workshop_mine_title = My levels
workshop_mine_caption = THEY KEEP BESTS AND GHOSTS, AND PAY NO COINS
workshop_mine_empty = Make one with New level, or put a level's file in { $folder }
workshop_published_title = Published levels
# $host is a server's address.
workshop_published_caption = ON { $host }
workshop_published_empty = Nobody has published one here yet.
workshop_search_caption = WITH "{ $search }" IN THE NAME
workshop_search_empty = No level has a name like that.
workshop_no_levels = No levels
workshop_offline = Offline
workshop_unreadable = Can't be read
# The level has a fault, and can't be raced until that is mended.
workshop_needs_work = Needs work
workshop_author = by { $author }
workshop_pilots = { $count ->
        [one] { $count } pilot
       *[other] { $count } pilots
    }
workshop_objects = { $count ->
        [one] { $count } object
       *[other] { $count } objects
    }
workshop_level_id = LEVEL ID  { $id }
workshop_record = RECORD  { $time }
workshop_edit = Edit
workshop_publish = Publish
workshop_export = Save as a file
workshop_delete = Delete
workshop_leaderboard = Leaderboard
workshop_remix = Edit a copy
workshop_new = New level
workshop_search = Search
workshop_by_id = Open an ID
workshop_search_title = Search published levels
workshop_delete_title = Delete { $file }?
# The folder has that English name in every language.
workshop_delete_text = Its file moves to the folder "deleted", beside your levels. Its ghosts stay watchable.
workshop_exported = The level is saved
workshop_not_saved = The level can't be saved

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
