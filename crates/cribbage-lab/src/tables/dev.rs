#![allow(missing_docs, unused)]
use super::*;
use crate::solved::*;
use std::time::Instant;
pub fn knob(n:&str,d:f64)->f64{std::env::var(n).map_or(d,|v|v.parse().unwrap())}
fn load(d:&str)->Files{let r=|n:&str|std::fs::read(format!("/tmp/engine-scratch/t/{d}/{n}.bin")).unwrap();
 let mut f=Files{throws:r("throws"),keeps:r("keeps"),pegging:r("pegging"),pooled:r("pooled"),board:r("board"),endgame:r("endgame"),knacks:r("knacks"),late_keeps:r("late-keeps"),lays:r("lays")};
 let b=Files::blank(); if f.lays.len()!=b.lays.len(){f.lays=b.lays} if f.endgame.len()!=b.endgame.len(){f.endgame=b.endgame} if f.knacks.len()!=b.knacks.len(){f.knacks=b.knacks} if f.late_keeps.len()!=b.late_keeps.len(){f.late_keeps=b.late_keeps} f}
fn save(f:&Files,d:&str){std::fs::create_dir_all(format!("/tmp/engine-scratch/t/{d}")).unwrap();for(n,b)in f.named(){std::fs::write(format!("/tmp/engine-scratch/t/{d}/{n}"),b).unwrap()}}
fn wf(p:&str,v:&[f32]){std::fs::write(p,v.iter().flat_map(|x|x.to_le_bytes()).collect::<Vec<_>>()).unwrap()}
fn rf(p:&str)->Vec<f32>{std::fs::read(p).unwrap().as_chunks::<4>().0.iter().map(|b|f32::from_le_bytes(*b)).collect()}
pub fn run(a:&[String]){
 let t=Instant::now(); let say=|s:String|println!("[{:5.1}] {s}",t.elapsed().as_secs_f32());
 let mut f=load(&a[1]); let tr=|name|Trials{name,seed:knob("SEED",7.0) as u32};
 match a[0].as_str(){
 "solve"=>{let tree=Tree::new(&Rank::ALL);
  let play=PlayForPoints::new(&tree,&Rank::ALL,&f.keeps); let s=play.solve(knob("R",10.0) as u16); say("solved".into());
  let b=play.best_reply(&s); say(format!("{:?} {}",b.gains,in_both_roles(b.gains))); wf("/tmp/engine-scratch/t/sol",&s.0); wf("/tmp/engine-scratch/t/best",&b.worth); wf("/tmp/engine-scratch/t/g",&[in_both_roles(b.gains) as f32]);
}
 "calm"=>{let tree=Tree::new(&Rank::ALL); let keeps=f.keeps.clone(); let play=PlayForPoints::new(&tree,&Rank::ALL,&keeps);
  let get=|p:&str|(Strategy(rf(&format!("/tmp/engine-scratch/t/{p}sol"))),BestReply{gains:[rf(&format!("/tmp/engine-scratch/t/{p}g"))[0] as f64;2],worth:rf(&format!("/tmp/engine-scratch/t/{p}best"))});
  let (s,b)=get(""); say("loaded".into());
  if a.len()>2{ f.lays=Files::blank().lays; let settled=f.learn_lays(tr("l"),Effort::FULL,&lays::Teacher{play:&play,perfect:&s,best:&b}); save(&f,&a[2]); std::fs::write(format!("/tmp/engine-scratch/t/{}/settled",a[2]),settled.iter().map(|&x|x as u8).collect::<Vec<_>>()).unwrap(); say("fitted".into());}
  let ev=Evaluator::quick(f.tables());
  {let mut st=std::collections::BTreeMap::<[u8;3],[f64;4]>::new(); let mut rng=Rng::with_seed(1); use cribbage_advisor::lab::*;
   for _ in 0..20000 { let mut held=play.deal(&mut rng).map(|k|Held::of(&k)); let (mut next,mut now)=(Some(tree.root()),Moment::before_the_lead([200;2]));
    while let Some(turn)=next{let (p,w)=(turn.player,turn.player as usize); let o=tree.options(turn,held[w]); let ch=s.chances(&o);
     if o.len()>1{let m=Choice::new(now,p,held[w]).chances(&ev); let most=o.iter().map(|x|b.worth[x.1]).fold(f32::MIN,f32::max); let e=st.entry([4-now.cards[w],4-now.cards[1-w],w as u8]).or_default(); e[0]+=1.0;
      for i in 0..o.len(){e[1]+=(m[i].1*(most-b.worth[o[i].1])) as f64; e[2]+=((m[i].1-ch[i].1).abs()/2.0) as f64; e[3]+=(ch[i].1*(1.0-ch[i].1)) as f64;}}
     let rank=players::drawn(&ch,&mut rng); now=rank.map_or_else(||now.go(&PILES,p),|r|now.lay(&PILES,p,r)); held[w]=rank.map_or(held[w],|r|held[w].without(r)); next=tree.after(turn,rank);}}
   for (k,e) in st{if e[0]>5000.0{println!("{k:?} n {:.2} regret {:.3} tv {:.3} mix {:.3}",e[0]/20000.0,e[1]/e[0],e[2]/e[0],e[3]/e[0])}}}
  say(reference(&ev));
  if knob("D",1.0)==0.0{return}
  for (s,b) in [(s,b),get("m")]{ let w=tr("w").run(knob("D",1500.0) as u32,|_,rng|players::PLAYERS.map(|me|crate::perfect::watch(&ev,&play,&s,&b,me,rng)));
   let g=crate::arena::Estimate::of(w.iter().map(|[p,d]|b.gains[0]-(p.loss+d.loss)/2.0));
   let e=[0,1].map(|fig|[0,1].map(|me|{let v:Vec<f64>=w.iter().filter_map(|x|Some(x[me].first_card?[fig])).collect(); v.iter().sum::<f64>()/v.len() as f64}));
   say(format!("gain {g} errors/blamed {e:.3?}"));}}
 _=>more(a,f,&say)}
}
fn more(a:&[String],mut f:Files,say:&dyn Fn(String)){
 let settled:Vec<bool>=std::fs::read(format!("/tmp/engine-scratch/t/{}/settled",a[1])).unwrap().iter().map(|&b|b>0).collect();
 let mut step=0; let mut trials=|name|{step+=1;Trials{name,seed:step}}; let effort=Effort::FULL; let size=effort.divided_by(4);
 if a[0]=="late"{ f.learn_pegging(trials("pegging"),size.detail()); say("pegging".into());}
 let deals=f.deals(trials("whole"),50000); say("deals".into());
 if a[0]=="late"{f.pooled=pooled::pack(&deals); f.board=board::pack(&board::solve(&deals,|_,c|c));
 f.learn_late_keeps(trials("lk"),size.habits/2); say("late keeps".into()); let mut lessons=Vec::new();
 for _ in 0..6{f.learn_late_lays(trials("ll"),size.late_lays,&settled,&mut lessons);} say("late lays".into());}
 f.learn_endgame(trials("e"),knob("N",25000.0) as u32,effort.detail()); say("endgame".into());
 f.learn_late_scores(trials("ls"),size.habits/4,&deals); say("scores".into()); save(&f,&a[2]);
}
fn reference(ev:&Evaluator)->String{use cribbage::*; let text=std::fs::read_to_string("/work/shared/reference/perfect-first-cards.tsv").unwrap(); let mut s=[[0.0f64;3];2]; let mut acc=[0.0;2];
 let r=|c:char|Rank::from_letter(c).unwrap();
 for l in text.lines().skip(1){let f:Vec<_>=l.split('\t').collect(); let share:f64=f[2].parse().unwrap(); if share<1e-5||!f[3].contains(' '){continue}
  let k=!f[1].is_empty() as usize; acc[k]+=share*[400.0,1000.0][k]; let w=acc[k].floor(); if w==0.0{continue} acc[k]-=w;
  let keep:Vec<Card>=f[0].chars().zip(Suit::ALL).map(|(c,s)|Card::new(r(c),s)).collect(); let moves:Vec<Move>=f[1].chars().map(|c|Move::Lay(Suit::ALL.map(|s|Card::new(r(c),s)).into_iter().find(|c|!keep.contains(c)).unwrap())).collect();
  let o:Vec<(f64,f64)>=ev.lays(&cribbage_advisor::Seat::on_turn(Hand::new(&keep).unwrap(),&moves).unwrap()).iter().map(|l|(l.points,f[3].split(' ').find(|x|r(x.chars().next().unwrap())==l.card.rank).unwrap()[2..].parse().unwrap())).collect();
  let e=&mut s[k]; e[0]+=w; let c:Vec<_>=o[1..].iter().map(|x|(o[0].0-x.0,o[0].1-x.1)).collect();
  e[1]+=w*c.iter().map(|x|(x.0-x.1).abs()).sum::<f64>()/c.len() as f64; e[2]+=w*c.iter().any(|x|x.0>=0.5&&x.1<=0.1) as u8 as f64;}
 format!("ref lead {:.3} {:.3}  reply {:.3} {:.3}",s[0][1]/s[0][0],s[0][2]/s[0][0],s[1][1]/s[1][0],s[1][2]/s[1][0])}
