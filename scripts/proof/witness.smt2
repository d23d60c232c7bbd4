; Names the option of (y, z) that has the value m, which spares Z3 a "there exists".
; The choice needs no trust: a bad one can only make the claim `covered` fail.

(declare-const m Int) ; any number below G(y, z)

(define-fun q () Int (over-2k+1 m))
(define-fun d () Int (- m q))
(define-fun r () Int (- d (times-k (* 2 q)))) ; m = (2k + 1) q + r
(define-fun e () Int (over-k-1 d))

; m stands in column y (places 1 to 3) or on the diagonal (places 4 to 6).
(define-fun upper-place () Int
  (ite (< y (* 2 q)) (ite (even (+ m (div y 2))) 1 2)
  (ite (even r)      (ite (and (> r k) (> y (* 2 q))) 5 4)
                     (ite (bar y (+ y d)) 3 6))))

(define-fun upper-z () Int
  (ite (= upper-place 1) (- m (half y))
  (ite (= upper-place 2) (+ m (half y))
  (ite (= upper-place 3) (+ y d)
  (ite (= upper-place 4) d
  (ite (= upper-place 5) (- d 1)
                         (+ e d)))))))

; If that cell is not above row z, m also stands in row z (places 7 to 9).
(define-fun place () Int
  (ite (< upper-z z)          upper-place
  (ite (>= m (+ z (mod z 2))) 7
  (ite (< (- z d) (* 2 q))    8
                              9))))

(define-fun witness-y () Int
  (ite (<= place 3) y
  (ite (= place 4)  (* 2 q)
  (ite (= place 5)  (+ (* 2 q) 1)
  (ite (= place 6)  e
  (ite (= place 7)  (- (* 2 (- m z)) (mod z 2))
  (ite (= place 8)  (- (* 2 (- z m)) (mod (+ z 1) 2))
                    (- z d))))))))

(define-fun witness-z () Int (smaller upper-z z))
