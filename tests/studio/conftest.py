from support.runtime import runtime as runtime
