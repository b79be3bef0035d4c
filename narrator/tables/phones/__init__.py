"""The phones table: its pages, polls and lobby."""
