rounds: 20
nodes: 20000000
agents:
  random: random
  csp: csp
  no-ac3: csp:ac3=false
  no-forward: csp:forward=false
  no-mrv: csp:mrv=false
  no-twins: csp:twins=false
  backtracking: csp:ac3=false,forward=false,mrv=false,twins=false
