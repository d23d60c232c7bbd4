; The closed form for odd k, and two wrong ones that the proof must reject.

; ceil(n / 2)
(define-fun half ((n Int)) Int (div (+ n 1) 2))
(define-fun even ((n Int)) Bool (= (mod n 2) 0))
(define-fun larger ((a Int) (b Int)) Int (ite (> a b) a b))
(define-fun smaller ((a Int) (b Int)) Int (ite (< a b) a b))

; y + z even:  z + ceil(y/2)
; y + z odd:   z - max(ceil(y/2), y - floor((z - y) / 2k))
(define-fun closed-form ((y Int) (z Int)) Int
  (ite (even (+ y z))
       (+ z (half y))
       (- z (larger (half y) (- y (over-2k (- z y)))))))

; Wrong: without the max, some bars near the diagonal repeat an option's value.
(define-fun without-max ((y Int) (z Int)) Int
  (ite (even (+ y z)) (+ z (half y)) (- z (half y))))

; Wrong: no bar repeats an option's value, but no bar has the value 0.
(define-fun plus-one ((y Int) (z Int)) Int (+ (closed-form y z) 1))
