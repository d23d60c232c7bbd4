; The names of real.smt2 as unknown functions. With these in its place, every claim is linear.

(declare-fun times-k (Int) Int)

(declare-fun over-2k (Int) Int)
(declare-fun over-2k+1 (Int) Int)
(declare-fun over-k-1 (Int) Int)
