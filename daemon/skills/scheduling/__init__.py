"""What alarms and reminders share. It is no skill itself."""
