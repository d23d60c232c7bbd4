; The rules, with products where the game has quotients. rules.smt2 has them as they are usually stated.

(declare-const y Int) (declare-const z Int) ; any bar

(define-fun bar ((a Int) (b Int)) Bool (and (<= 0 a) (<= (times-k a) b)))

; One cut turns (y, z) into (a, b).
(define-fun option ((a Int) (b Int)) Bool
  (or (and (<= 0 a) (< a y) (= b z))
      (and (<= 0 b) (< b z) (<= a y) (<= (times-k a) b)
           (or (= a y) (< b (+ (times-k a) k))))))
