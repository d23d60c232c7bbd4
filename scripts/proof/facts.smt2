; All that the proof knows of the functions in abstract.smt2. Each fact is first proved of
; those in real.smt2, for every odd k and all integer arguments.

; ---- The product

(define-fun zero () Bool (= (times-k 0) 0))

(define-fun unit ((n Int)) Bool (=> (= k 1) (= (times-k n) n)))

(define-fun parity ((n Int)) Bool (= (mod (- (times-k n) n) 2) 0))

; Multiplying a - b - c by k keeps its sign and brings it no nearer to 0.
(define-fun stretch ((a Int) (b Int) (c Int)) Bool
  (let ((gap (- a b c))
        (stretched (- (times-k a) (times-k b) (* c k))))
    (and (=> (>= gap 0) (>= stretched gap))
         (=> (<= gap 0) (<= stretched gap)))))

; ---- The quotients: n - divisor * quotient is a remainder

(define-fun is-remainder ((rest Int) (divisor Int)) Bool (and (<= 0 rest) (< rest divisor)))

(define-fun floor-2k ((n Int)) Bool
  (is-remainder (- n (times-k (* 2 (over-2k n)))) (* 2 k)))

(define-fun floor-2k+1 ((n Int)) Bool
  (is-remainder (- n (+ (times-k (* 2 (over-2k+1 n))) (over-2k+1 n))) (+ (* 2 k) 1)))

(define-fun floor-k-1 ((n Int)) Bool
  (=> (> k 1) (is-remainder (- n (- (times-k (over-k-1 n)) (over-k-1 n))) (- k 1))))
