"""What alarms and reminders share. It is no skill itself.

An entry that rang early or was missed because the time zone was wrong rings at its time after all, if the zone is put
right within 26 hours. After a boot with a clock that is ahead, an entry is reported as missed but kept, since the clock
may yet be corrected. An entry that was set by a wrong clock moves to the time that the words meant, if the clock is
corrected in the same boot.

A reminder is over once it has been heard: its words were played to the end, or you said "stop" after their first
second. Otherwise Wakeful says it again. That covers a "stop" during earlier speech, a new request, a crash, a volume of
zero and a loudspeaker that fails. It waits 5 seconds at first, and up to 5 minutes while it keeps failing. After ten
minutes it says that you missed the reminder, until that has been heard or you ask for your reminders.
"""
