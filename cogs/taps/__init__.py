"""One small type for each thing that a button, a menu or a form can ask for."""
