"""What words mean, capitals, and ages. Every fact comes from a table whose source is named beside its reader."""
