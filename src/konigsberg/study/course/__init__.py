"""The course in playing well: its principles, their measurement, and a pupil who follows them."""
