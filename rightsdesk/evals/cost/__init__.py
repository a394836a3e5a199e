"""What a model would cost, for three ways of using one."""
