; Every product and quotient that involves k, with its real meaning.
; Each divisor is positive, so div rounds down.

(define-fun times-k ((n Int)) Int (* k n))

(define-fun over-2k ((n Int)) Int (div n (* 2 k)))
(define-fun over-2k+1 ((n Int)) Int (div n (+ (* 2 k) 1)))
(define-fun over-k-1 ((n Int)) Int (ite (= k 1) 0 (div n (- k 1))))
