"""Pictures from files, videos and cameras."""
