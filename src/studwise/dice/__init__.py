"""Die codes (`code`), throws (`roll`) and exact odds (`odds`)."""
