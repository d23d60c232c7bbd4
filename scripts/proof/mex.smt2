; What it takes for a formula G(y, z) to be the Grundy number of every bar.
; prove.mjs reads formula.smt2 first and defines G as one of its formulas.
;
; A cut leaves a bar with a smaller y + z. By induction on y + z, G is therefore
; the Grundy number if at every bar it is the mex of its own values at the options:
; it is not negative, no option has it, and every smaller number is some option's.
;
; Each claim is a pair NAME-given, NAME-holds. It is proved when Z3 finds that no
; integers y, z, v, w, m make the first true and the second false.

(declare-const y Int) (declare-const z Int) ; any bar
(declare-const v Int) (declare-const w Int) ; any bar that one cut leaves
(declare-const m Int)                       ; any number below G(y, z)

; ---- The rules

(define-fun bar ((a Int) (b Int)) Bool (and (<= 0 a) (<= 0 b) (<= a (div b k))))

; The y that is left after a cut down to columns 0..b.
(define-fun height ((b Int)) Int (smaller y (div b k)))

; One cut turns (y, z) into (a, b).
(define-fun option ((a Int) (b Int)) Bool
  (or (and (<= 0 a) (< a y) (= b z))
      (and (<= 0 b) (< b z) (= a (height b)))))

; ---- The ground for the induction

; A cut leaves a smaller bar.
(define-fun descent-given () Bool (and (bar y z) (option v w)))
(define-fun descent-holds () Bool (and (bar v w) (< (+ v w) (+ y z))))

; The formula is never negative.
(define-fun natural-given () Bool (bar y z))
(define-fun natural-holds () Bool (<= 0 (G y z)))

; ---- Obligation 1: no option has the bar's value

(define-fun excluded-given () Bool (and (bar y z) (option v w)))
(define-fun excluded-holds () Bool (distinct (G v w) (G y z)))

; ---- Obligation 2: every smaller number is some option's value

(define-fun reaches ((a Int) (b Int)) Bool (and (option a b) (= (G a b) m)))

; Naming the cut spares Z3 a "there exists". The choice needs no trust: every branch
; ends in `reaches`, so a bad choice can only make the proof fail.
(define-fun q () Int (div m (+ (* 2 k) 1)))
(define-fun r () Int (- m (* (+ (* 2 k) 1) q)))
(define-fun d () Int (- m q))
(define-fun e () Int (div d (larger 1 (- k 1))))

; m stands in column y (places 1 to 3) or on the diagonal above it (places 4 to 6).
(define-fun place () Int
  (ite (< y (* 2 q)) (ite (even (+ m (div y 2))) 1 2)
  (ite (even r)      (ite (and (> r k) (> y (* 2 q))) 5 4)
                     (ite (bar y (+ y d)) 3 6))))

; Cut to (a, b) if that is above row z. If it is not, m also stands in row z.
(define-fun try ((a Int) (b Int)) Bool
  (ite (< b z)                (reaches a b)
  (ite (>= m (+ z (mod z 2))) (reaches (- (* 2 (- m z)) (mod z 2)) z)
  (ite (< (- z d) (* 2 q))    (reaches (- (* 2 (- z m)) (mod (+ z 1) 2)) z)
                              (reaches (- z d) z)))))

(define-fun covered-given () Bool (and (bar y z) (<= 0 m) (< m (G y z))))
(define-fun covered-holds () Bool
  (ite (= place 1) (try y (- m (half y)))
  (ite (= place 2) (try y (+ m (half y)))
  (ite (= place 3) (try y (+ y d))
  (ite (= place 4) (try (* 2 q) d)
  (ite (= place 5) (try (+ (* 2 q) 1) (- d 1))
                   (try e (+ e d))))))))
