"""Do not disturb: it holds back announcements, and never an alarm, a timer or a reminder."""
